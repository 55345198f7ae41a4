package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Faults;
import dev.arbitro.core.Ids;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Refused;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts the words of {@code /showdown} or {@code /odds} into options, the board, dead cards and players. */
final class TableWords {
    private static final Set<String> FOLD = Set.of("fold", "folds", "folded", "passo", "passa");
    private static final Set<String> VERSUS = Set.of("v", "vs", "vs.", "contro");
    private static final int LONGEST_CARD = 3;

    final GameOptions game;
    final Once<Long> pot = new Once<>(value -> Chips.read(value, Text.code(Option.POT.prefix())));
    final Pile board = Pile.at(WORDS.say("place.board"));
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
        Optional<Option> option = Option.of(word);
        if (option.isPresent()) {
            takeOption(option.get(), word);
        } else if (before != null && continues(before, word)) {
            takeCards(before, word);
        } else if (word.hasColon() && !isNamelessWithChips(word)) {
            takeNamedPlayer(word);
        } else if (!VERSUS.contains(word.lower()) && !Scan.of(word).isBlank()) {
            seat(word.position(), "p" + (seats.size() + 1), word);
            // Without a name there is no telling whose a card typed apart would be.
            open = null;
        }
    }

    private void takeOption(Option option, Word word) {
        if (!command.options().contains(option)) {
            throw badOption(word, WORDS.say("option.elsewhere", Ids.of(option), Ids.of(command)));
        }
        if (option == Option.BOARD && piles.contains(board)) {
            throw badOption(word, WORDS.say("board.twice"));
        }
        switch (option) {
            case GAME, LOWEST -> game.take(word);
            case POT -> pot.take(word);
            case BOARD -> begin(board, word.value());
            case DEAD -> {
                Pile pile = Pile.at(WORDS.say("place.dead"));
                dead.add(pile);
                begin(pile, word.value());
            }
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
        }
        Slips.misspeltOption(word).ifPresentOrElse(faults::add, () -> seat(word.position(), name.text(), word.value()));
    }

    private void seat(int position, String name, Word holding) {
        Seat seat = new Seat(position, name, request);
        seats.add(seat);
        if (!folds(holding)) {
            piles.add(seat.hand());
            takeCards(seat.hand(), holding);
            Slips.prose(head(holding), seat, command).ifPresent(faults::add);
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
        return folds(word) || (Scan.of(head(word)).isCards() && Chips.resembles(word.value()));
    }

    private static boolean folds(Word holding) {
        return FOLD.contains(holding.key().replace(",", ""));
    }

    private static Word head(Word word) {
        return word.slice(0, word.key().length());
    }

    private static Refused badOption(Word word, Text reason) {
        return Refusal.of(CommonError.BAD_OPTION, word.position(), reason).raised();
    }
}
