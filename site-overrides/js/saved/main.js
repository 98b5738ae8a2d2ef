import * as journal from "./journal.js";
import { Library } from "./library.js";
import { Safety } from "./safety.js";
import { Share } from "./share.js";

export { DocumentSource } from "../sources/document.js";

customElements.define("rb-safety", Safety);
customElements.define("rb-share", Share);
customElements.define("rb-library", Library);

journal.keepUp();
