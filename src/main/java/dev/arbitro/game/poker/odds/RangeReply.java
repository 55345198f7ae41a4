package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.odds.RangeOdds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The odds of ranges, which always says whether they were counted or sampled. */
record RangeReply(RangeTable table, Equities equities) {

    Reply.Builder begin(boolean inFull) {
        PlayerNames names = table.names();
        List<Card> board = table.deal().board();
        Text title = equities.title(names);
        Picture picture = names.picture(
                WORDS.say("range.alt", title), language -> new OddsPicture(equities, names, language).ofRanges(table));
        Reply.Builder reply = Reply.titled(title)
                .picture(picture)
                .paragraph(equities.players().stream()
                        .map(player -> line(player, inFull))
                        .toList());
        drawLine(board).ifPresent(reply::paragraph);
        if (inFull && !board.isEmpty()) {
            reply.note(WORDS.say("range.board", CardNames.of(board)));
        }
        return reply.note(method(equities.counted()));
    }

    /** A range has no one hand to overtake, so the outs of the only known hand are those that complete its draws. */
    private Optional<Text> drawLine(List<Card> board) {
        List<List<Card>> known = equities.players().stream()
                .map(Player::cards)
                .filter(cards -> !cards.isEmpty())
                .toList();
        if (known.size() != 1 || board.isEmpty() || board.size() == Hand.SIZE) {
            return Optional.empty();
        }
        List<Card> held = Stream.concat(known.get(0).stream(), board.stream()).toList();
        List<Card> outs = table.unseenCards().stream()
                .filter(card -> isStraightOrBetter(held, card) && !isStraightOrBetter(board, card))
                .toList();
        return outs.isEmpty() || isStraightOrBetter(held)
                ? Optional.empty()
                : Optional.of(WORDS.say("range.outs", CardNames.of(known.get(0)), outs.size(), CardNames.of(outs)));
    }

    private static boolean isStraightOrBetter(List<Card> cards, Card... next) {
        List<Card> all = Stream.concat(cards.stream(), Stream.of(next)).toList();
        return all.size() >= Hand.SIZE
                && Evaluator.STANDARD.bestOf(all).category().compareTo(Category.STRAIGHT) >= 0;
    }

    private Text line(Player player, boolean inFull) {
        Text who = table.describe(player);
        return inFull ? equities.inFull(player, who) : Text.join(" · ", List.of(who, equities.of(player)));
    }

    /** The margin is rounded up, so that it never promises too much. */
    private static Text method(RangeOdds counted) {
        double margin = Math.ceil(counted.margin().orElse(0) * 10_000) / 100;
        long deals = counted.odds().boards();
        return WORDS.say(counted.isExact() ? "range.counted" : "range.sampled", deals, Text.decimal(margin, 2));
    }
}
