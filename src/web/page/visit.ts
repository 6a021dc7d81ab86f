// The script of a museum's page for its website: the exhibit alone.
import { TOUR } from "./exhibit/exhibit";
import { startExhibit } from "./exhibit/frame";
import { openKit, tellFailureToStart } from "./kit";

openKit()
    .then((kit) => {
        const exhibit = startExhibit(kit);
        exhibit.watcher = { stopped: tellFailureToStart };
        exhibit.show(TOUR);
    })
    .catch(tellFailureToStart);
