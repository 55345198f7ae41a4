/**
 * What Chinese Official and Hong Kong mahjong are both written in. A hand is worth the sum of its {@link Pattern}s, and a
 * pattern is a list of {@link Need}s: the same list scores it, shows its tiles and says why a hand lacks it.
 */
@NullMarked
package dev.arbitro.game.mahjong.rules.chinese;

import org.jspecify.annotations.NullMarked;
