/** Finds the verb, and gives each name and number its role. It knows nothing of the books. */
@NullMarked
package dev.arbitro.game.poker.ledger.reading.group;

import org.jspecify.annotations.NullMarked;
