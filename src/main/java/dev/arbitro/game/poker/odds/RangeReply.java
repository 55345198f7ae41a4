package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.odds.RangeOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The odds of ranges, which always says whether they were counted or sampled. */
final class RangeReply {
    private final RangeTable table;
    private final RangeOdds counted;

    RangeReply(RangeTable table, RangeOdds counted) {
        this.table = table;
        this.counted = counted;
    }

    Reply.Builder begin(boolean inFull) {
        List<RangeShare> shares = RangeShare.of(table.players(), counted);
        Text title = table.names().sentence(title(shares));
        Reply.Builder reply = Reply.titled(title)
                .picture(table.names()
                        .picture(
                                WORDS.say("range.alt", title),
                                language -> new RangePicture(table, shares, language).png()))
                .paragraph(shares.stream().map(share -> line(share, inFull)).toList());
        drawLine().ifPresent(reply::paragraph);
        if (inFull && !table.board().isEmpty()) {
            reply.note(WORDS.say("range.board", CardNames.of(table.board())));
        }
        return reply.note(method());
    }

    private Text title(List<RangeShare> shares) {
        List<RangeShare> favourites =
                shares.stream().filter(RangeShare::isFavourite).toList();
        RangeShare first = favourites.get(0);
        String key = !counted.isExact() ? "range.estimated" : first.isCertain() ? "odds.certain" : "odds.favourite";
        return table.names()
                .say(WORDS, key, favourites.stream().map(RangeShare::player).toList(), first.equity());
    }

    /** A range has no one hand to overtake, so the outs of the only known hand are those that complete its draws. */
    private Optional<Text> drawLine() {
        List<Player> known = table.players().stream()
                .filter(player ->
                        !player.cards().isEmpty() && table.handsLeft(player).isEmpty())
                .toList();
        if (known.size() != 1 || table.board().isEmpty() || table.board().size() == Hand.SIZE) {
            return Optional.empty();
        }
        List<Card> held = Stream.concat(known.get(0).cards().stream(), table.board().stream())
                .toList();
        List<Card> outs = table.unseenCards().stream()
                .filter(card -> !isStraightOrBetter(held)
                        && isStraightOrBetter(with(held, card))
                        && !isStraightOrBetter(with(table.board(), card)))
                .sorted(Comparator.reverseOrder())
                .toList();
        return outs.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        WORDS.say("range.outs", CardNames.of(known.get(0).cards()), outs.size(), CardNames.of(outs)));
    }

    private static boolean isStraightOrBetter(List<Card> cards) {
        return cards.size() >= Hand.SIZE
                && Ranking.STANDARD.tier(Evaluator.STANDARD.bestOf(cards).category())
                        >= Ranking.STANDARD.tier(Category.STRAIGHT);
    }

    private static List<Card> with(List<Card> cards, Card next) {
        return Stream.concat(cards.stream(), Stream.of(next)).toList();
    }

    private Text line(RangeShare share, boolean inFull) {
        Text who = table.describe(share.player());
        return inFull
                ? WORDS.say("odds.player", who, share.equity(), share.outcomes())
                : Text.join(" · ", List.of(who, share.equity()));
    }

    /** The margin is rounded up, so that it never promises too much. */
    private Text method() {
        long deals = counted.odds().boards();
        return counted.isExact()
                ? WORDS.say("range.counted", deals)
                : WORDS.say(
                        "range.sampled",
                        deals,
                        Text.decimal(Math.ceil(counted.margin().orElseThrow() * 10_000) / 100, 2));
    }
}
