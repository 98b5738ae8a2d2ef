import * as journal from "./journal.js";
import { Library } from "./library.js";
import { Safety } from "./safety.js";
import { Screen } from "./screen.js";
import { Share } from "./share.js";
import { Sheet } from "./sheet.js";

customElements.define("rb-safety", Safety);
customElements.define("rb-share", Share);
customElements.define("rb-library", Library);
customElements.define("rb-sheet", Sheet);
customElements.define("rb-screen", Screen);

journal.keepUp();
