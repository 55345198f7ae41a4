package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.ScannedWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts the words of {@code /showdown} or {@code /odds} into options, the board, dead cards and players. */
final class TableWords {
    private static final Set<String> FOLD = Set.of("fold", "folds", "folded", "passo", "passa");
    private static final Set<String> VERSUS = Set.of("v", "vs", "vs.", "contro");
    private static final int MAX_CARD_LENGTH = 3;

    final GameOptions game;
    final Once<Long> pot = new Once<>();
    final CardGroup board = CardGroup.at(WORDS.say("place.board"));
    final List<CardGroup> dead = new ArrayList<>();
    final List<Seat> seats = new ArrayList<>();
    /** All of the above that hold cards, in the order typed. */
    final List<CardGroup> groups = new ArrayList<>();

    private final TableCommand command;
    private final Request request;
    private final FirstRefusal faults;
    /** The group that a single card would join. */
    private @Nullable CardGroup open;

    TableWords(TableCommand command, Input input, Request request, FirstRefusal faults) {
        this.command = command;
        this.request = request;
        this.faults = faults;
        game = new GameOptions(command.games());
        input.words().forEach(word -> faults.attempt(() -> take(word)));
    }

    private void take(Word word) {
        CardGroup before = open;
        open = null;
        Optional<Option> option = Option.of(word);
        if (option.isPresent()) {
            takeOption(option.get(), word);
        } else if (before != null && continues(before, word)) {
            takeCards(before, word);
        } else if (word.hasColon() && !isNamelessWithChips(word)) {
            takeNamedPlayer(word);
        } else if (!VERSUS.contains(word.lower()) && !ScannedWord.of(word).isBlank()) {
            seat(word.position(), "p" + (seats.size() + 1), word);
            // Without a name there is no telling whose a card typed apart would be.
            open = null;
        }
    }

    private void takeOption(Option option, Word word) {
        if (!command.options().contains(option)) {
            throw badOption(word, WORDS.say("option.elsewhere", Ids.of(option), Ids.of(command)));
        }
        if (option == Option.BOARD && groups.contains(board)) {
            throw badOption(word, WORDS.say("board.twice"));
        }
        switch (option) {
            case GAME, LOWEST -> game.take(word);
            case POT -> pot.read(word, () -> Chips.read(word.value(), Text.code(Option.POT.prefix())));
            case BOARD -> begin(board, word.value());
            case DEAD -> {
                CardGroup group = CardGroup.at(WORDS.say("place.dead"));
                dead.add(group);
                begin(group, word.value());
            }
        }
    }

    private void begin(CardGroup group, Word cards) {
        groups.add(group);
        group.add(ScannedWord.of(cards));
        open = group;
    }

    private void takeNamedPlayer(Word word) {
        Word name = head(word);
        if (name.isEmpty()) {
            faults.add(Refusal.of(CardError.BAD_PLAYER, word.position(), WORDS.say("player.nameless", word.quoted())));
        }
        TypoHints.misspeltOption(word)
                .ifPresentOrElse(faults::add, () -> seat(word.position(), name.text(), word.value()));
    }

    private void seat(int position, String name, Word holding) {
        Seat seat = new Seat(position, name, request);
        seats.add(seat);
        if (!folds(holding)) {
            groups.add(seat.hand());
            takeCards(seat.hand(), holding);
            TypoHints.prose(head(holding), seat, command).ifPresent(faults::add);
        } else if (holding.hasColon()) {
            seat.putIn(holding.value());
        }
    }

    /** Chips close a hand; otherwise more cards may follow. */
    private void takeCards(CardGroup group, Word word) {
        group.add(ScannedWord.of(head(word)));
        if (word.hasColon()) {
            seats.get(seats.size() - 1).putIn(word.value());
        } else {
            open = group;
        }
    }

    /** A single card does, with the player's chips or without; so does a mistyped one among single cards. */
    private boolean continues(CardGroup group, Word word) {
        ScannedWord scan = ScannedWord.of(head(word));
        if (word.hasColon()) {
            return scan.isOneCard() && Chips.resembles(word.value()) && !group.equals(board) && !dead.contains(group);
        }
        boolean mistyped =
                scan.unreadable().isPresent() && word.length() <= MAX_CARD_LENGTH && !VERSUS.contains(word.lower());
        return scan.isOneCard() || (mistyped && group.last().isOneCard());
    }

    private static boolean isNamelessWithChips(Word word) {
        return folds(word) || (ScannedWord.of(head(word)).isCards() && Chips.resembles(word.value()));
    }

    private static boolean folds(Word holding) {
        return FOLD.contains(holding.key().replace(",", ""));
    }

    private static Word head(Word word) {
        return word.slice(0, word.key().length());
    }

    private static RefusalException badOption(Word word, Text reason) {
        return Refusal.of(CommonError.BAD_OPTION, word.position(), reason).toException();
    }
}
