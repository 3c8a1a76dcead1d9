// The classic script that the page loads when it first opens a game's files.
import { libraries } from './sources/libraries.js';

document.currentScript?.dispatchEvent(new CustomEvent('hitlab-libraries', { detail: libraries }));
