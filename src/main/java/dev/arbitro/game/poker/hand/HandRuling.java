package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.rules.odds.Rarity;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One hand: its name, the five cards that count, and how rare it is. */
record HandRuling(HandQuery typed, Hand hand) implements Ruling {
    static HandRuling of(HandQuery typed) {
        return new HandRuling(typed, typed.rules().evaluator().bestOf(typed.cards()));
    }

    @Override
    public Reply reply() {
        HandNames names = new HandNames(typed.rules().ranking());
        Text name = names.name(hand).capitalized();
        Text title = WORDS.say("poker.title", name, CardNames.of(hand.cards()));
        List<Card> idle = typed.cards().stream()
                .filter(card -> !hand.cards().contains(card))
                .toList();

        List<Text> lines = new ArrayList<>();
        if (!idle.isEmpty()) {
            lines.add(WORDS.say("poker.idle", CardNames.of(idle), idle.size()));
        }
        ruleInPlay().ifPresent(lines::add);
        lines.add(rarity(names.kind(hand)));

        Reply.Builder reply = Reply.titled(title)
                .paragraph(lines)
                .picture(title, language -> HandPicture.judged(name.plain(language), hand.cards(), idle));
        typed.assumptions().forEach(reply::note);
        return reply.commandLine("/poker " + typed.text()).build();
    }

    @Override
    public void writeFields(Json json) {
        CardJson.write(json, hand);
    }

    /** The rule that this hand's owner is likeliest to doubt. */
    private Optional<Text> ruleInPlay() {
        Ranking ranking = typed.rules().ranking();
        Category category = hand.category();
        if (hand.acePlaysLow()) {
            return Optional.of(WORDS.say("poker.low-ace"));
        }
        if (ranking.tier(category) != category.number()) {
            return Optional.of(WORDS.say("poker.flush-first"));
        }
        boolean wraps = ranking.tier(category) < ranking.tier(Category.STRAIGHT)
                && typed.rules().deck().wrapsRoundTheAce(typed.cards());
        return wraps ? Optional.of(WORDS.say("poker.no-wrap")) : Optional.empty();
    }

    private Text rarity(Text kind) {
        Rarity rarity = Rarity.of(
                hand.category(), typed.rules().evaluator(), typed.cards().size());
        double oneIn = (double) rarity.outOf() / rarity.hands();
        return WORDS.say(
                "poker.rarity",
                oneIn < 10 && Math.round(10 * oneIn) % 10 != 0
                        ? Text.decimal(oneIn, 1)
                        : Text.number(Math.round(oneIn)),
                typed.cards().size(),
                typed.rules().deck().size(),
                Percent.precise(rarity.hands(), rarity.outOf()),
                kind);
    }
}
