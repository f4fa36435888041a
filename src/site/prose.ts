// What the text of a chapter can do, besides its figures.
import "./copy-buttons.ts";
import "./derivations.ts";
import "./exercises.ts";
import "./phrases.ts";
import "./distant-text.ts";
