/** What changes the standings: seasons, and removing or forgetting games. */
@NullMarked
package dev.arbitro.game.standings.admin;

import org.jspecify.annotations.NullMarked;
