package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.YakuName;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What the entries of yaku, yakuman and dora share. */
final class HanSourceTopics {

    private HanSourceTopics() {}

    /** It answers to the names that a ruling shows, and to every word that {@code /riichi} reads for it. */
    static Topic topic(HanSource source, Supplier<Topic.Page> page) {
        String id = Names.id(source);
        List<String> synonyms = new ArrayList<>(RiichiScanner.VOCABULARY.wordsFor(new YakuName(source)));
        Ids.find(RiichiWord.class, id)
                .ifPresent(keyword -> synonyms.addAll(RiichiScanner.VOCABULARY.wordsFor(keyword)));
        for (Language language : Language.values()) {
            synonyms.add(Names.gloss(source).plain(language));
        }
        return Topic.of(id, WORDS, page).named(Names.of(source)).withSynonyms(synonyms);
    }
}
