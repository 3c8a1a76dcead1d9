// The classic script of Hitlab's own page: the elements, and the shell around them.
import './elements.js';
import { startShell } from './page/shell.js';

startShell();
