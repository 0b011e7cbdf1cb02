// Starts every part of the page.

import { setUpCommand } from "./files/command.js";
import { setUpDownload } from "./files/download.js";
import { setUpFavorites } from "./looks/favorites.js";
import { setUpFiles } from "./files/files.js";
import { setUpGallery } from "./looks/gallery.js";
import { setUpHeader } from "./header/header.js";
import { setUpKeyboard } from "./picture/keyboard.js";
import { setUpLink } from "./files/link.js";
import { setUpNotices } from "./common/notices.js";
import { setUpPanel } from "./panel/panel.js";
import { setUpPicture } from "./picture/picture.js";
import { setUpPointer } from "./picture/pointer.js";
import { setUpSeeds } from "./looks/seeds.js";
import { setUpShortcuts } from "./header/shortcuts.js";
import { setUpStage } from "./picture/stage.js";
import { setUpSteps } from "./picture/steps.js";
import { setUpTools } from "./picture/tools.js";

const opened = setUpLink();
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

await opened;
dispatchEvent(new Event("ready"));
