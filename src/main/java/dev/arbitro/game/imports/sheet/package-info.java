/** Reads games from a CSV file: its rows, the roles of its columns, and then its cells. */
@NullMarked
package dev.arbitro.game.imports.sheet;

import org.jspecify.annotations.NullMarked;
