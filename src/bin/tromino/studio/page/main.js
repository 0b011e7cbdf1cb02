// Starts every part of the page.

import { setUpCommand } from "./command.js";
import { setUpDownload } from "./download.js";
import { setUpFavorites } from "./favorites.js";
import { setUpFiles } from "./files.js";
import { setUpGallery } from "./gallery.js";
import { setUpHeader } from "./header.js";
import { setUpKeyboard } from "./keyboard.js";
import { setUpLink } from "./link.js";
import { setUpNotices } from "./notices.js";
import { setUpPanel } from "./panel.js";
import { setUpPicture } from "./picture.js";
import { setUpPointer } from "./pointer.js";
import { setUpSeeds } from "./seeds.js";
import { setUpShortcuts } from "./shortcuts.js";
import { setUpStage } from "./stage.js";
import { setUpSteps } from "./steps.js";
import { setUpTools } from "./tools.js";

setUpLink();
setUpHeader();
setUpNotices();
setUpStage();
setUpTools();
setUpPointer();
setUpKeyboard();
setUpSteps();
setUpPanel();
setUpCommand();
setUpPicture();
setUpGallery();
setUpSeeds();
setUpFavorites();
setUpFiles();
setUpDownload();
setUpShortcuts();
