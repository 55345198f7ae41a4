package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.stream.Stream;

/** An entry for each of the five waits. */
final class WaitTopics {

    private static final String SETS = "123m 567m 999p ";

    private WaitTopics() {}

    static List<Topic> all() {
        return List.of(
                topic(Wait.RYANMEN, "22p 45s", "36s"),
                topic(Wait.KANCHAN, "22p 46s", "5s"),
                topic(Wait.PENCHAN, "22p 12s", "3s"),
                topic(Wait.SHANPON, "22p 77s", "2p7s"),
                topic(Wait.TANKI, "345s 8s", "8s"));
    }

    private static Topic topic(Wait wait, String rest, String winners) {
        List<String> synonyms = Stream.of(Language.values())
                .map(language -> Names.of(wait).plain(language).replaceFirst("\\(.*", ""))
                .toList();
        return Topic.of(
                        Ids.of(wait),
                        WORDS,
                        () -> Topic.Page.of(new Example(SETS + rest).picture(Example.panel("waits", winners)))
                                .withFacts(List.of(WORDS.say("worth.wait", Fu.forWait(wait))))
                                .withExample("/waits " + SETS + rest))
                .named(Text.of(Ids.of(wait)))
                .withSynonyms(synonyms);
    }
}
