package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;
import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.refusal;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Crowd;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a text is read against.
 *
 * @param usual amounts are offered from these books, which for a first entry are those of the night before
 */
public record Night(Books books, Books usual, Input input, Request request) {

    /** The player whom a name or "me" stands for. */
    Participant player(Term term) {
        return term.is(Name.class)
                ? ChatPlayers.usable(term)
                : ChatPlayers.sender(books.players(), request)
                        .orElseThrow(() -> refusal(ScoreError.BAD_PLAYER, term.word(), "player.no-sender")
                                .toException());
    }

    Stream<Participant> namedPlayers(Clause clause) {
        return clause.who().stream().filter(term -> !term.is(Crowd.class)).map(this::player);
    }

    /** Refuses a player who has not bought in. */
    Participant seated(Term term) {
        return books.accountOf(player(term))
                .orElseThrow(() -> stranger(term.word()).toException())
                .player();
    }

    /** The host may hold the cash or pay for the pizza without playing, but a slip for a seated name is no host. */
    Participant party(Term term) {
        boolean isNew = term.as(Name.class)
                .filter(name -> !name.isKnown() && !name.evidence().contains(Name.Evidence.MARKED))
                .isPresent();
        if (isNew && namesNear(term.word()).findAny().isPresent()) {
            throw stranger(term.word()).toException();
        }
        return books.asSeated(player(term));
    }

    /** The seated names that this one is a slip for. */
    Stream<String> namesNear(Word name) {
        return new NameFinder(request, books.players())
                .namesNear(name.text())
                .filter(near -> !near.equalsIgnoreCase(name.text()));
    }

    /** Refuses somebody who has not bought in. */
    Refusal stranger(Word name) {
        if (books.accounts().isEmpty()) {
            return refusal(ScoreError.NOTHING_OPEN, name, "game.none");
        }
        return refusal(ScoreError.BAD_PLAYER, name, "player.stranger")
                .withRepairs(() -> namesNear(name)
                        .map(near -> choice(PlayerText.name(near), name, near))
                        .toList());
    }

    /** A missing part stands at the line's end, since a word that was not understood may hold it. */
    Refusal missing(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, input.end(), WORDS.say(key, arguments));
    }

    /** The answer that puts this text in the place of a word. */
    Fix choice(Text label, Word word, String text) {
        return Fix.choice(label, input.replacing(word, text));
    }

    static List<Fix> choices(List<Participant> players, UnaryOperator<String> lineWith) {
        return players.stream()
                .map(player -> Fix.choice(player.shown(), lineWith.apply(player.name())))
                .toList();
    }
}
