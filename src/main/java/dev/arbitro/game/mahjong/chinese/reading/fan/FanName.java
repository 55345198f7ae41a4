package dev.arbitro.game.mahjong.chinese.reading.fan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;

/** A fan by any of its names. The two families call a pattern that both have by the same id. */
public record FanName(String id) implements Meaning {
    public static final Vocabulary VOCABULARY = Vocabulary.load(FanName.class, FanName::new);

    public static boolean is(Term term, String id) {
        return term.is(new FanName(id));
    }
}
