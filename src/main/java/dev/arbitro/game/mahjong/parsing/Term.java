package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;

/** One thing that a text says, however it was worded: {@code pon:555z}, {@code 555z pon} and {@code pon haku} are one. */
public sealed interface Term {
    /** All of its words. */
    Word word();

    /** Concealed tiles. */
    record Tiles(Word word, List<Tile> tiles) implements Term {}

    /** A number with neither a suit nor a unit. */
    record Digits(Word word) implements Term {}

    record Call(Word word, Meld meld) implements Term {}

    record WinningTile(Word word, Tile tile) implements Term {}

    /** A word that holds or, as in {@code no ippatsu}, does not. */
    record Flag(Word word, Keyword keyword, boolean holds) implements Term {

        /** Beside saying tsumo, {@code menzen tsumo} names the yaku. */
        public boolean namesMenzenTsumo() {
            return keyword == Keyword.TSUMO
                    && word.length() > "menzen".length()
                    && word.lower().startsWith("menzen");
        }
    }

    record Count(Word word, Keyword keyword, int count) implements Term {}

    record Indicators(Word word, Keyword keyword, List<Tile> tiles) implements Term {}

    /** The player's own. */
    record Discards(Word word, List<Tile> tiles) implements Term {}

    record Unused(Word word, UnusedWords words) implements Term {}

    /** The seat or the round. */
    record WindOf(Word word, Keyword keyword, Wind wind) implements Term {}

    record Preset(Word word, RulePreset preset) implements Term {}

    record HouseRule(Word word, Keyword keyword, HouseSwitch position) implements Term {}

    record NamedLimit(Word word, Limit limit, int multiple) implements Term {}

    record NamedYaku(Word word, HanSource yaku) implements Term {}

    record Unknown(Word word) implements Term {}

    /** Words that are wrong whatever the rest says. It is a term, so that faults are met in the order of the text. */
    record Fault(Word word, Refusal refusal) implements Term {}
}
