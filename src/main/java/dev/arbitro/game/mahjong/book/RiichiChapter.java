package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Settings;
import dev.arbitro.game.mahjong.family.Family;
import java.util.List;

/** The rule book's entries on Japanese mahjong. */
public final class RiichiChapter implements Chapter {

    @Override
    public boolean isPlayedUnder(Settings settings) {
        return Family.of(settings) == Family.RIICHI;
    }

    @Override
    public List<Section> sections() {
        return List.of(
                new Section(WORDS.say("section.yaku"), YakuTopics.all()),
                new Section(WORDS.say("section.yakuman"), YakumanTopics.all()),
                new Section(WORDS.say("section.play"), PlayTopics.all()),
                new Section(WORDS.say("section.scoring"), ScoringTopics.all()),
                new Section(WORDS.say("section.waits"), WaitTopics.all()),
                new Section(WORDS.say("section.rule-sets"), RuleSetTopics.all()));
    }
}
