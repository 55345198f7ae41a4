package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.game.mahjong.notation.TileScanner;
import dev.arbitro.game.mahjong.parsing.CopyLimit;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import java.util.ArrayList;
import java.util.List;

/** Collects {@code dora:} or {@code ura:}: indicators, which add up over several words, or else one count. */
final class DoraReader {
    /** The first indicator, and one for each of four kans. */
    private static final int MAX_INDICATORS = 5;

    private static final int MAX_COUNTED = 40;

    private final CopyLimit copyLimit;
    private final Once<Boolean> isCounted = new Once<>();
    private final Once<Integer> count = new Once<>();
    private final List<Tile> indicators = new ArrayList<>();

    DoraReader(CopyLimit copyLimit) {
        this.copyLimit = copyLimit;
    }

    void read(Term term) {
        Word value = term.value();
        if (!TileScanner.looksLikeTiles(value.lower())) {
            throw Options.badValue(term.key(), value, TermRefusals.WORDS.say("dora.expected"))
                    .toException();
        }
        boolean counted = isNumber(value.lower());
        isCounted.set(counted, term.word());
        if (counted) {
            count.set((int) Options.number(term.key(), value, 0, MAX_COUNTED), term.word());
            return;
        }
        TileScanner.scan(value, (tile, position) -> {
            copyLimit.take(tile, position);
            if (indicators.size() == MAX_INDICATORS) {
                throw TermRefusals.at(position, CommonError.BAD_OPTION, "dora.many", term.key(), MAX_INDICATORS);
            }
            indicators.add(tile);
        });
    }

    Dora dora() {
        return count.get().<Dora>map(Dora.Counted::new).orElseGet(() -> new Dora.Indicated(List.copyOf(indicators)));
    }

    private static boolean isNumber(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (!Character.isDigit(text.charAt(at))) {
                return false;
            }
        }
        return true;
    }
}
