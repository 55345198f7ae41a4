/** What the parts of the ledger's grammar all ask of a line whose names are marked. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.group;

import org.jspecify.annotations.NullMarked;
