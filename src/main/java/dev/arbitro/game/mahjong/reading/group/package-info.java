/** The second stage: small grammars, each with a step that takes one phrase and can be called from another's loop. */
@NullMarked
package dev.arbitro.game.mahjong.reading.group;

import org.jspecify.annotations.NullMarked;
