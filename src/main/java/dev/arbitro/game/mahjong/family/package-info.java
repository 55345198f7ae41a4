/** Which kind of mahjong a text or a chat means, and the commands that go by it. */
@NullMarked
package dev.arbitro.game.mahjong.family;

import org.jspecify.annotations.NullMarked;
