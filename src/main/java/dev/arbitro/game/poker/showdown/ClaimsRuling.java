package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.CalledHand;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.rules.HandOrder;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.List;
import java.util.Optional;

/**
 * Who wins among players who name their hands and show no cards.
 *
 * @param comparison what the rule book says of these kinds of hand
 */
record ClaimsRuling(
        List<CalledHand> claims, CalledHand winner, Variant game, Optional<Ruling> comparison, Request request)
        implements Ruling {

    /** Empty for any other text, and where a low hand can win. It refuses hands that only their cards can part. */
    static Optional<Ruling> of(Input input, Request request, Optional<Ruling> comparison) {
        List<CalledHand> claims = CalledHand.allIn(input, request);
        if (claims.isEmpty()) {
            return Optional.empty();
        }
        Variant game = new DealReader(CardCommand.SHOWDOWN, request)
                .sketch(input)
                .options()
                .game()
                .orElse(CardCommand.SHOWDOWN.usualGame(request));
        if (!game.shares().equals(List.of(HandOrder.HIGH))) {
            return Optional.empty();
        }
        CalledHand winner = claims.stream()
                .filter(claim ->
                        claims.stream().allMatch(other -> other.equals(claim) || claim.beats(other, game.ranking())))
                .findFirst()
                .orElseThrow(() -> Refusal.of(CardError.CARD_COUNT, input.end(), WORDS.say("claims.level"))
                        .toException());
        return Optional.of(new ClaimsRuling(claims, winner, game, comparison, request));
    }

    @Override
    public Reply reply() {
        String name = winner.player().text();
        Text hand = winner.hand().quoted();
        Text title = Pronouns.isSpeaker(name)
                ? WORDS.say("claims.you-win", hand, PokerWords.game(game))
                : WORDS.say("claims.wins", PlayerText.name(request.displayName(name)), hand, PokerWords.game(game));
        List<Text> beaten = claims.stream()
                .filter(other -> !other.equals(winner))
                .map(other -> other.hand().quoted())
                .toList();
        return comparison
                .map(ruling -> ruling.reply().toBuilder().title(title))
                .orElseGet(() -> Reply.titled(title))
                .paragraph(WORDS.say("claims.beats", hand.capitalized(), Text.and(beaten)))
                .build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("higher", Ids.of(winner.category())).field("game", Ids.of(game));
        json.field("winners", List.of(winner.player().text()));
    }
}
