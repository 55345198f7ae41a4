package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.RangeGrid;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.RangeNames;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The entries on poker's terms, and on typing cards. */
final class TermTopics {

    private static final Pattern COUNTED_OUTS = Pattern.compile("(?i)\\b([12]?\\d) ?outs?\\b");

    /** The cards that a hold'em player has not seen on the flop. */
    private static final int UNSEEN = 47;

    private TermTopics() {}

    static List<Topic> all() {
        return List.of(
                Topic.of("cards", WORDS, () -> Topic.Page.of(WORDS.say("picture.chart"), CardChart::png))
                        .withFocus(Topic.Focus.COMMON_WORD),
                showdown("kicker", "Ad9c7s4h2d", "AsKc", "AhQc"),
                showdown("side-pot", "Kd9c7s4h2d", "AsAh:50", "KsQc:200", "JhJd:200"),
                showdown("split-pot", "AdAcKsKhQd", "Js9c", "8h7h"),
                showdown("counterfeit", "Kd9c9s8hKh", "5s5d", "Ac7d"),
                Topic.of("nuts", WORDS, Nuts::page).withFocus(Topic.Focus.DISPUTE),
                Topic.of("outs", WORDS, TermTopics::outs),
                Topic.of(
                        "equity",
                        WORDS,
                        () -> Example.of(Variant.HOLDEM, "Qd7h2h", "AhKh", "QsJc")
                                .odds()),
                Topic.of("pot-odds", WORDS, () -> TableTopics.steps("pot-odds").withExample("/odds pot 60, bet 20")),
                Topic.of("range", WORDS, TermTopics::range),
                Topic.of("icm", WORDS, TermTopics::icm));
    }

    private static Topic showdown(String id, String board, String... hands) {
        return Topic.of(
                id, WORDS, () -> Example.of(Variant.HOLDEM, board, hands).showdown());
    }

    /** It begins with the chance of as many outs as the question has, or else the example. */
    private static Topic.Page outs(Input input, Request request) {
        Example example = Example.of(Variant.HOLDEM, "Kh9h4c2s", "6h5d", "KsQd");
        List<Card> outs = example.outs();
        Matcher asked = COUNTED_OUTS.matcher(input.text());
        int count = asked.find() ? Integer.parseInt(asked.group(1)) : outs.size();
        int misses = (UNSEEN - count) * (UNSEEN - 1 - count);
        int runouts = UNSEEN * (UNSEEN - 1);
        return example.odds(new ExamplePicture.Row(WORDS.say("picture.outs", outs.size()), outs, outs, true))
                .withFigures(outs.size(), count, Percent.of(runouts - misses, runouts), Percent.of(count, UNSEEN - 1));
    }

    private static Topic.Page range() {
        Range range = Range.union(Stream.of(
                Range.of(Rank.ACE, Rank.ACE, Range.Suits.ANY),
                Range.of(Rank.KING, Rank.KING, Range.Suits.ANY),
                Range.of(Rank.QUEEN, Rank.QUEEN, Range.Suits.ANY),
                Range.of(Rank.ACE, Rank.KING, Range.Suits.ANY),
                Range.of(Rank.ACE, Rank.QUEEN, Range.Suits.SUITED)));
        String typed = RangeNames.typed(range);
        Text caption = WORDS.say("picture.range", typed, range.size());
        return Topic.Page.of(caption, language -> RangeGrid.png(range, caption.plain(language)))
                .withFigures(Text.code(typed), range.size())
                .withExample("/odds JJ vs " + typed);
    }

    /** Of two players, each is sure of the second prize and wins the rest as often as their share of the chips. */
    private static Topic.Page icm() {
        int first = 100;
        int second = 60;
        List<Text> lines = new ArrayList<>(List.of(WORDS.say("picture.prizes", first, second)));
        for (int percent : List.of(75, 25)) {
            lines.add(WORDS.say("picture.stack", percent, second + (first - second) * percent / 100));
        }
        return TableTopics.lines(lines, 0).withFacts(List.of(Text.concat(Text.join(". ", lines), Text.of("."))));
    }
}
