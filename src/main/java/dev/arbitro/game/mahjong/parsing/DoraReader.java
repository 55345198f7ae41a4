package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import java.util.ArrayList;
import java.util.List;

/** Collects the dora or the ura dora: indicators, which add up over several words, or else one count. */
final class DoraReader {
    private final CopyLimit copyLimit;
    private final Once<Boolean> isCounted = new Once<>();
    private final Once<Integer> count = new Once<>();
    private final List<Tile> indicators = new ArrayList<>(1);

    DoraReader(CopyLimit copyLimit) {
        this.copyLimit = copyLimit;
    }

    void read(Term.Count term) {
        isCounted.set(true, term.word());
        count.set(term.count(), term.word());
    }

    void read(Term.Indicators term) {
        isCounted.set(false, term.word());
        copyLimit.take(term.tiles(), term.word());
        indicators.addAll(term.tiles());
        if (indicators.size() > Dora.MAX_INDICATORS) {
            Text reason = TermRefusals.WORDS.say("dora.many", Ids.of(term.keyword()), Dora.MAX_INDICATORS);
            throw Refusal.of(CommonError.BAD_OPTION, term.word().position(), reason)
                    .toException();
        }
    }

    Dora dora() {
        return count.get().isPresent()
                ? new Dora.Counted(count.get().get())
                : new Dora.Indicated(List.copyOf(indicators));
    }
}
