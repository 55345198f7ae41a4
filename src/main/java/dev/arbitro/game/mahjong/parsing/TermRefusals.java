package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import java.util.List;
import java.util.Set;

/** Words the refusals of this package. */
public final class TermRefusals {
    public static final Bundle WORDS = Bundle.of(TermRefusals.class, "messages");

    private TermRefusals() {}

    public static RefusalException at(int position, ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, position, WORDS.say(key, arguments)).toException();
    }

    /** A word that the command does not have, or has no use for. */
    public static RefusalException unexpected(Term term, Set<Keyword> expected) {
        Word word = term.word();
        if (term.keyword() != Keyword.UNKNOWN) {
            return at(word.position(), CommonError.BAD_OPTION, "word.elsewhere", word.quoted());
        }
        if (Ids.find(Yaku.class, word.lower()).isPresent()
                || Ids.find(Yakuman.class, word.lower()).isPresent()) {
            return at(word.position(), CommonError.BAD_OPTION, "word.yaku", word.quoted());
        }
        if (expected.contains(Keyword.SEAT) && Term.windNamed(word).isPresent()) {
            String wind = Notation.of(Term.windNamed(word).get());
            return at(word.position(), CommonError.BAD_OPTION, "word.wind", word.quoted(), wind);
        }
        if (expected.contains(Keyword.RULES) && namesRuleSet(term)) {
            return bareRuleSet(term);
        }
        Keyword key = Keyword.of(word.key());
        if (expected.contains(key)) {
            String why = key == Keyword.RON || key == Keyword.TSUMO ? "word.no-tile" : "word.no-value";
            return at(word.position(), CommonError.BAD_OPTION, why, word.quoted(), key.spelling());
        }
        List<String> known = expected.stream().sorted().map(Keyword::spelling).toList();
        return Options.unknown(word, known).toException();
    }

    public static boolean namesRuleSet(Term term) {
        return Ids.find(RulePreset.class, term.word().lower()).isPresent();
    }

    public static RefusalException bareRuleSet(Term term) {
        return at(
                term.word().position(),
                CommonError.BAD_OPTION,
                "word.rules",
                term.word().lower());
    }
}
