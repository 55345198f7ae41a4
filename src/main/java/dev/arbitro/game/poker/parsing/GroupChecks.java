package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What must hold of the groups of cards whatever their sizes: each board once, chips only after hands, and suits where they count. */
final class GroupChecks {
    /** Enough of a range's hands to find one in the rarer suits. */
    private static final int MAX_EXAMPLES = 16;

    private final TableCommand command;
    private final TableWords words;
    private final Layout layout;
    private final CardReader reader;
    private final Input input;
    private final FirstRefusal faults;

    GroupChecks(
            TableCommand command,
            TableWords words,
            Layout layout,
            CardReader reader,
            Input input,
            FirstRefusal faults) {
        this.command = command;
        this.words = words;
        this.layout = layout;
        this.reader = reader;
        this.input = input;
        this.faults = faults;
    }

    void run() {
        Set<Keyword> streets = EnumSet.noneOf(Keyword.class);
        for (Segment segment : words.segments) {
            Optional<Keyword> street = segment.label
                    .map(Term.Label::keyword)
                    .filter(Keyword::labelsBoard)
                    .map(label -> label == Keyword.FLOP ? Keyword.BOARD : label);
            if (street.isPresent() && !streets.add(street.get())) {
                faults.add(Refusal.of(CommonError.BAD_OPTION, segment.word.position(), WORDS.say("board.twice"))
                        .withRepair(
                                () -> Fix.replacing(segment.label.orElseThrow().word(), "board2")));
            }
            segment.chips
                    .filter(amount -> !isAStake(amount))
                    .ifPresent(amount -> faults.add(TableWords.strayChips(amount)));
        }
        Rerun.check(command, layout, input, faults);
        reader.groups().forEach(this::checkSuits);
    }

    private void checkSuits(CardGroup group) {
        int position = group.word().position();
        if (layout.variant() == Variant.BADUGI && !group.hasSuits()) {
            faults.add(Refusal.of(CardError.BAD_CARD, position, WORDS.say("card.badugi-suits")));
        }
        if (group.hasSuits()
                || (command == TableCommand.SHOWDOWN && group.runs().stream().noneMatch(CardRun::isWideRange))) {
            return;
        }
        Refusal refusal;
        if (command == TableCommand.SHOWDOWN) {
            refusal = Refusal.of(
                            CardError.BAD_CARD,
                            position,
                            WORDS.say("range.showdown", group.word().quoted()))
                    .withRepair(() -> Fix.of("/odds " + input.text()));
        } else if (group.mayBeRange() && !Range.isPlayedIn(layout.variant())) {
            refusal = Refusal.of(
                            CardError.BAD_CARD,
                            position,
                            WORDS.say("range.holdem-only", group.word().quoted(), PokerWords.game(layout.variant())))
                    .withRepairs(() -> words.game.gameWord().map(game -> Fix.replacing(game, "game:holdem")).stream()
                            .toList());
        } else {
            refusal = Refusal.of(
                    CardError.BAD_CARD,
                    position,
                    WORDS.say("card.needs-suits", group.word().quoted()));
        }
        faults.add(refusal.withRepairs(() -> canBeDealt() ? List.of(withExampleSuits()) : List.of()));
    }

    private boolean isAStake(Word amount) {
        for (Seat seat : layout.seats()) {
            if (seat.chips().isPresent() && seat.chips().get().position() == amount.position()) {
                return true;
            }
        }
        return false;
    }

    private boolean canBeDealt() {
        return layout.seats().size() <= PokerRules.MAX_PLAYERS
                && layout.groups().stream().mapToInt(CardGroup::size).sum() <= Deck.FULL.size();
    }

    /** Each group without suits becomes one deal that it could be. The suits are spread, so that they make few flushes. */
    private Fix withExampleSuits() {
        List<Card> taken =
                new ArrayList<>(reader.allCards().stream().filter(Card::hasSuit).toList());
        Map<Word, String> examples = new HashMap<>();
        for (CardGroup group : reader.groups()) {
            for (CardRun run : group.hasSuits() ? List.<CardRun>of() : group.runs()) {
                List<Card> cards = new ArrayList<>();
                if (run.range().isPresent()) {
                    run.range().get().hands().stream()
                            .filter(hand -> Collections.disjoint(hand, taken))
                            .limit(MAX_EXAMPLES)
                            .min(Comparator.comparingLong(hand -> hand.stream()
                                    .mapToLong(card -> inSuit(card, taken))
                                    .sum()))
                            .ifPresent(cards::addAll);
                    taken.addAll(cards);
                } else {
                    run.cards().forEach(typed -> freeCard(typed.rank(), taken).ifPresent(cards::add));
                }
                examples.put(run.word(), CardNames.typed(cards));
            }
        }
        return Fix.of(input.replacing(examples));
    }

    private static Optional<Card> freeCard(Rank rank, List<Card> taken) {
        Optional<Card> free = Deck.FULL.without(taken).stream()
                .filter(card -> card.rank() == rank)
                .min(Comparator.comparingLong(card -> inSuit(card, taken)));
        free.ifPresent(taken::add);
        return free;
    }

    private static long inSuit(Card card, List<Card> cards) {
        return cards.stream().filter(other -> other.suit() == card.suit()).count();
    }
}
