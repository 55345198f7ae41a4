package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Faults;
import dev.arbitro.core.Ids;
import dev.arbitro.core.Options;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts the words of {@code /showdown} or {@code /odds} into options, the board, dead cards and players. */
final class TableWords {
    private static final List<String> OPTIONS = List.of("game", "lowest", "board", "tavolo", "dead", "pot");
    private static final Set<String> FOLD = Set.of("fold", "fold,", "passo", "passo,");
    private static final Set<String> VERSUS = Set.of("vs", "vs.", "contro");
    private static final Set<String> STREETS = Set.of("flop", "turn", "river");
    private static final int LONGEST_CARD = 3;

    final GameOptions game;
    final Once<Long> pot = new Once<>(value -> Chips.read(value, Text.code("pot:")));
    final Pile board = new Pile(Optional.of(WORDS.say("place.board")));
    final List<Pile> dead = new ArrayList<>();
    final List<Seat> seats = new ArrayList<>();
    /** All of the above that hold cards, in the order typed. */
    final List<Pile> piles = new ArrayList<>();

    private final TableCommand command;
    private final Request request;
    private final Faults faults;
    /** The pile that a single card would join. */
    private @Nullable Pile open;

    TableWords(TableCommand command, Input input, Request request, Faults faults) {
        this.command = command;
        this.request = request;
        this.faults = faults;
        game = new GameOptions(command.games());
        input.words().forEach(word -> faults.attempt(() -> take(word)));
    }

    private void take(Word word) {
        Pile before = open;
        open = null;
        if (word.hasColon() && OPTIONS.contains(word.key())) {
            takeOption(word);
        } else if (before != null && continues(before, word)) {
            takeCards(before, word);
        } else if (word.hasColon() && !isNamelessWithChips(word)) {
            takeNamedPlayer(word);
        } else if (!VERSUS.contains(word.lower()) && !Scan.of(word).isBlank()) {
            takeNamelessPlayer(word);
        }
    }

    private void takeOption(Word word) {
        String key = option(word);
        if (!command.takes(key)) {
            throw Refusal.of(
                            CommonError.BAD_OPTION,
                            word.position(),
                            WORDS.say("option.elsewhere", key, Ids.of(command)))
                    .raised();
        }
        switch (key) {
            case "pot" -> pot.take(word);
            case "board" -> {
                if (piles.contains(board)) {
                    throw Refusal.of(CommonError.BAD_OPTION, word.position(), WORDS.say("board.twice"))
                            .raised();
                }
                begin(board, word.value());
            }
            case "dead" -> {
                Pile pile = new Pile(Optional.of(WORDS.say("place.dead")));
                dead.add(pile);
                begin(pile, word.value());
            }
            default -> game.take(word);
        }
    }

    private void begin(Pile pile, Word cards) {
        piles.add(pile);
        pile.add(Scan.of(cards));
        open = pile;
    }

    private void takeNamedPlayer(Word word) {
        Word name = head(word);
        if (name.isEmpty()) {
            faults.add(Refusal.of(CardError.BAD_PLAYER, word.position(), WORDS.say("player.nameless", word.quoted())));
        } else if (isMisspeltOption(word)) {
            throw Options.unknown(
                            word, OPTIONS.stream().map(option -> option + ":").toList())
                    .raised();
        }
        seat(word.position(), name.text(), word.value());
    }

    private void takeNamelessPlayer(Word word) {

        seat(word.position(), "p" + (seats.size() + 1), word);
        // Without a name there is no telling whose a card typed apart would be.
        open = null;
    }

    private void seat(int position, String name, Word holding) {
        Seat seat = new Seat(position, name, request);
        seats.add(seat);
        if (!FOLD.contains(holding.key())) {
            if (isProse(head(holding))) {
                faults.add(stray(head(holding), seat.hand()));
            }
            piles.add(seat.hand());
            takeCards(seat.hand(), holding);
        } else if (holding.hasColon()) {
            seat.putIn(holding.value());
        }
    }

    /** Chips close a hand; otherwise more cards may follow. */
    private void takeCards(Pile pile, Word word) {
        pile.add(Scan.of(head(word)));
        if (word.hasColon()) {
            seats.get(seats.size() - 1).putIn(word.value());
        } else {
            open = pile;
        }
    }

    /** A single card does, with the player's chips or without; so does a mistyped one among single cards. */
    private boolean continues(Pile pile, Word word) {
        Scan scan = Scan.of(head(word));
        if (word.hasColon()) {
            return scan.isOneCard() && Chips.resembles(word.value()) && !pile.equals(board) && !dead.contains(pile);
        }
        boolean mistyped =
                scan.unreadable().isPresent() && word.length() <= LONGEST_CARD && !VERSUS.contains(word.lower());
        return scan.isOneCard() || (mistyped && pile.last().isOneCard());
    }

    private static boolean isNamelessWithChips(Word word) {
        return FOLD.contains(word.key()) || (Scan.of(head(word)).isCards() && Chips.resembles(word.value()));
    }

    /** A name, an option or an amount that lacks its colon, rather than cards gone wrong. */
    private static boolean isProse(Word word) {
        boolean letters = word.length() > 2 && word.lower().chars().allMatch(Character::isLetter);
        return (letters || namesGame(word) || Chips.resembles(word))
                && Scan.of(word).cards().isEmpty()
                && !StartingHand.resembles(word);
    }

    private static boolean isMisspeltOption(Word word) {
        return namesGame(word.value())
                || (Chips.resembles(word.value()) && optionLike(word.key()).isPresent());
    }

    private static boolean namesGame(Word word) {
        return Ids.all(Variant.class).contains(word.lower());
    }

    private Refusal stray(Word word, Pile hand) {
        Text advice = Spelling.nearest(word.lower(), Ids.all(Variant.class))
                .map(variant -> "game:" + variant)
                .or(() -> optionLike(word.lower()))
                .map(meant -> Bundle.CORE.say("refusal.meant", meant))
                .orElse(WORDS.say("player.how." + Ids.of(command)));
        return Refusal.of(CardError.BAD_CARD, word.position(), WORDS.say("player.stray", hand.locate(word.quoted())))
                .withAdvice(advice);
    }

    /** A word's key, with {@code tavolo} translated. */
    static String option(Word word) {
        return word.key().equals("tavolo") ? "board" : word.key();
    }

    /** The option that a word or a name may be a slip for. */
    static Optional<String> optionLike(String typed) {
        return STREETS.contains(typed)
                ? Optional.of("board:")
                : Spelling.nearest(typed, OPTIONS).map(option -> option + ":");
    }

    private static Word head(Word word) {
        return word.slice(0, word.key().length());
    }
}
