export * from '@tromino/web';
