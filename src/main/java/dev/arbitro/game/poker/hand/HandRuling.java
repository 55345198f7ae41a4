package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Workload;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.odds.Rarity;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.LowRules;
import dev.arbitro.game.poker.wording.Percent;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.game.poker.wording.WildNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One hand: its name, the five cards that count, and how rare it is. */
record HandRuling(HandQuery typed, Hand hand) implements Ruling {
    static HandRuling of(HandQuery typed) {
        return new HandRuling(typed, typed.rules().hand(typed.cards(), typed.board()));
    }

    /** With wilds, how rare the hand is must be counted anew. */
    @Override
    public Workload workload() {
        return typed.rules().wilds().isNone() || isOmaha() ? Ruling.super.workload() : Workload.HEAVY;
    }

    @Override
    public Reply reply() {
        Text name = HandNames.in(typed.rules()).name(hand).capitalized();
        Text title = WORDS.say("poker.title", name, CardNames.of(hand));
        List<Card> idle = hand.leftOut(typed.cards());

        Reply.Builder reply = Reply.titled(title)
                .paragraph(isOmaha() ? aboutOmaha() : aboutAnyFive(idle))
                .picture(
                        title,
                        language -> isOmaha()
                                ? HandPicture.withBoard(name.plain(language), typed.cards(), typed.board(), hand)
                                : HandPicture.judged(name.plain(language), hand, idle));
        WildNames.of(typed.rules().wilds()).ifPresent(reply::note);
        reply.notes(typed.assumptions());
        return reply.commandLine("/poker " + typed.text()).build();
    }

    @Override
    public void writeFields(Json json) {
        CardJson.write(json, hand);
        lowHalf().ifPresent(low -> CardJson.write(json, "low", low.cards()));
    }

    HandOrder order() {
        return typed.rules().variant().order();
    }

    private Optional<Hand> lowHalf() {
        return typed.rules().lowHalf(typed.cards(), typed.board());
    }

    private List<Text> aboutAnyFive(List<Card> idle) {
        List<Text> lines = new ArrayList<>();
        if (!idle.isEmpty()) {
            lines.add(
                    order() == HandOrder.BADUGI
                            ? WORDS.say("poker.clash", LowRules.clashes(hand, typed.cards()))
                            : WORDS.say("poker.idle", CardNames.of(idle), idle.size()));
        }
        if (order() == HandOrder.HIGH) {
            ruleInPlay().ifPresent(lines::add);
            aboutLowHalf().ifPresent(lines::add);
            lines.add(rarity(HandNames.in(typed.rules()).kind(hand)));
        } else {
            lines.addAll(aboutLow());
        }
        return lines;
    }

    private Optional<Text> aboutLowHalf() {
        Text line =
                lowHalf().map(low -> WORDS.say("low.half", WildNames.low(low))).orElse(WORDS.say("low.none"));
        return typed.rules().variant().hasLow() ? Optional.of(line) : Optional.empty();
    }

    private boolean isOmaha() {
        return !typed.board().isEmpty();
    }

    /** What two of its cards make with three of the board, and what it only seems to make. */
    private List<Text> aboutOmaha() {
        List<Card> own = typed.cards();
        List<Text> lines = new ArrayList<>();
        lines.add(WORDS.say("omaha.plays", CardNames.of(hand.among(own)), CardNames.of(hand.among(typed.board()))));
        Hand seeming = typed.rules().highOfAnyFive(own, typed.board());
        if (seeming.category() != hand.category()) {
            Text category = HandNames.in(typed.rules()).category(seeming);
            lines.add(WORDS.say(
                    "omaha.seeming",
                    CardNames.of(seeming),
                    category,
                    seeming.among(own).size()));
        }
        aboutLowHalf().ifPresent(lines::add);
        return lines;
    }

    private List<Text> aboutLow() {
        Text game = PokerWords.game(typed.rules().variant());
        OptionalInt number = order().numberOf(hand);
        Text standing = number.isPresent()
                ? WORDS.say(
                        number.getAsInt() == 1 ? "low.best" : "low.number",
                        game,
                        number.getAsInt(),
                        number.getAsInt() - 1)
                : WORDS.say("low.flawed." + Ids.of(typed.rules().variant()));
        return Stream.concat(LowRules.shownBy(hand, order()).stream(), Stream.of(standing))
                .toList();
    }

    /** The rule that this hand's owner is likeliest to doubt. */
    private Optional<Text> ruleInPlay() {
        Ranking ranking = typed.rules().ranking();
        Category category = hand.category();
        if (hand.acePlaysLow()) {
            return Optional.of(WORDS.say("poker.low-ace"));
        }
        if (category == Category.FIVE_OF_A_KIND) {
            return Optional.of(WORDS.say("poker.five"));
        }
        if (ranking.tier(category) != category.number()) {
            return Optional.of(WORDS.say("poker.flush-first"));
        }
        boolean wraps = ranking.tier(category) < ranking.tier(Category.STRAIGHT)
                && typed.rules().deck().wrapsRoundTheAce(typed.rules().wilds().plainAmong(typed.cards()));
        return wraps ? Optional.of(WORDS.say("poker.no-wrap")) : Optional.empty();
    }

    private Text rarity(Text kind) {
        Rarity rarity = Rarity.of(hand.category(), typed.rules(), typed.cards().size());
        double oneIn = (double) rarity.outOf() / rarity.hands();
        return WORDS.say(
                typed.rules().wilds().isNone() ? "poker.rarity" : "poker.rarity.wild",
                oneIn < 10 && Math.round(10 * oneIn) % 10 != 0
                        ? Text.decimal(oneIn, 1)
                        : Text.number(Math.round(oneIn)),
                typed.cards().size(),
                typed.rules().deckSize(),
                Percent.precise(rarity.hands(), rarity.outOf()),
                kind);
    }
}
