package dev.arbitro.game.poker.hand;

import static dev.arbitro.game.poker.hand.HandWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.wording.CardJson;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.WildNames;
import java.util.ArrayList;
import java.util.List;

/** A lone Omaha hand: what two of its cards make with three of the board, and what it only seems to make. */
record OmahaRuling(HandQuery typed) implements Ruling {

    @Override
    public Reply reply() {
        PokerRules rules = typed.rules();
        List<Card> own = typed.cards();
        List<Card> board = typed.board();
        HandNames names = new HandNames(rules.ranking());
        Hand hand = rules.hand(own, board);
        Text name = names.name(hand).capitalized();
        Text title = WORDS.say("poker.title", name, CardNames.of(hand));
        List<Text> lines = new ArrayList<>();
        lines.add(WORDS.say("omaha.plays", among(own, hand), among(board, hand)));
        Hand seeming = rules.highOfAnyFive(own, board);
        if (seeming.category() != hand.category()) {
            long held = seeming.cards().stream().filter(own::contains).count();
            lines.add(WORDS.say("omaha.seeming", CardNames.of(seeming), names.category(seeming), held));
        }
        if (rules.variant().hasLow()) {
            lines.add(rules.lowHalf(own, board)
                    .map(low -> WORDS.say("low.half", WildNames.low(low)))
                    .orElse(WORDS.say("low.none")));
        }
        Reply.Builder reply = Reply.titled(title)
                .paragraph(lines)
                .picture(title, language -> HandPicture.withBoard(name.plain(language), own, board, hand));
        WildNames.of(rules.wilds()).ifPresent(reply::note);
        typed.assumptions().forEach(reply::note);
        return reply.commandLine("/poker " + typed.text()).build();
    }

    @Override
    public void writeFields(Json json) {
        CardJson.write(json, typed.rules().hand(typed.cards(), typed.board()));
        typed.rules().lowHalf(typed.cards(), typed.board()).ifPresent(low -> CardJson.write(json, "low", low.cards()));
    }

    private static Text among(List<Card> cards, Hand hand) {
        return CardNames.of(hand.cards().stream().filter(cards::contains).toList());
    }
}
