export { type App, type AppOptions, createApp } from './app';
export { serve, stdoutLog } from './serve';
