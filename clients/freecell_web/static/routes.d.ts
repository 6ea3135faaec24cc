// The server writes routes.js from routes.py.

/** For each page: a regular expression for its path, and the module that mounts it. */
export const ROUTES: { pattern: string; module: string }[];
export const NOT_FOUND_MODULE: string;
