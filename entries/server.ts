export { type App, type AppOptions, createApp } from '@tromino/server';
