package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.group.Pile.Role;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a game demands of the sizes of hands and boards. */
record CountCheck(CardCommand command, DealParts parts, PokerRules rules, Input input, Request request, Faults faults) {

    void run() {
        List<Pile> showing = parts.showing();
        showing.forEach(seat -> checkHand(seat, showing.get(0)));
        if (!showing.isEmpty() && handSizes().contains(showing.get(0).size())) {
            checkDeckSuffices(showing);
        }
        checkBoard();
        checkLabels();
    }

    private void checkHand(Pile seat, Pile first) {
        Variant game = rules.variant();
        if (seat.pieces().isEmpty()) {
            faults.add(cardCount(endOf(seat), "player.no-cards", Places.who(seat, request))
                    .withRepairs(() -> asFolded(seat)));
        } else if (!handSizes().contains(seat.size())) {
            String key = game.isStud() && parts.boardSize() > 0 ? "hand.count.common" : "hand.count";
            Refusal refusal = cardCount(
                            endOf(seat),
                            key,
                            Places.who(seat, request),
                            seat.size(),
                            PokerWords.game(game),
                            either(handSizes()))
                    .withRepairs(() -> repairs(seat));
            faults.add(hintFor(seat).map(refusal::withAdvice).orElse(refusal));
        } else if (seat.size() != first.size()) {
            faults.add(cardCount(
                            endOf(seat),
                            "hand.uneven",
                            Places.who(seat, request),
                            seat.size(),
                            Places.who(first, request),
                            first.size())
                    .withRepairs(() -> repairs(seat)));
        }
    }

    /** For the sizes that a table may mean to type. */
    private Optional<Text> hintFor(Pile seat) {
        Variant game = rules.variant();
        if (game == Variant.PINEAPPLE && seat.size() == game.maxCards() + 1) {
            return Optional.of(WORDS.say("hand.discard"));
        }
        boolean lacksCommonCard = game.isStud()
                && parts.showing().stream().allMatch(one -> game.handSizes(1).contains(one.size()));
        return lacksCommonCard ? Optional.of(WORDS.say("hand.common-card")) : Optional.empty();
    }

    private List<Fix> asFolded(Pile seat) {
        return seat
                .owner()
                .filter(name -> seat.chips().isPresent())
                .map(name -> Fix.choice(
                        WORDS.say("player.folds", Places.who(seat, request)),
                        input.replacing(
                                seat.word(),
                                name.text() + ":fold:"
                                        + seat.chips().orElseThrow().word().text())))
                .stream()
                .toList();
    }

    /** The name of a hand of the wrong size may be a label: a mistyped one, or another word for the board. */
    private List<Fix> repairs(Pile seat) {
        return seat.owner().stream()
                .flatMap(name -> Stream.concat(
                                CardScanner.WITH_STAKES.wordsNear(name.text()),
                                parts.boardSize() == 0 && seat.size() > 2 ? Stream.of("board") : Stream.empty())
                        .map(label -> Fix.replacing(name, label)))
                .toList();
    }

    private void checkDeckSuffices(List<Pile> showing) {
        int each = showing.get(0).size();
        int max = rules.maxShowing(each);
        if (showing.size() > max) {
            faults.add(
                    CardError.PLAYER_COUNT,
                    showing.get(max).word().position(),
                    "player.deck",
                    rules.deckSize(),
                    max,
                    each,
                    showing.size());
        }
        int left =
                rules.deckSize() - parts.piles().stream().mapToInt(Pile::size).sum();
        int toCome = rules.variant().boardCards() - parts.boardSize();
        if (command == CardCommand.ODDS && left < toCome) {
            faults.add(cardCount(input.end(), "board.exhausted", left, toCome));
        }
    }

    private void checkBoard() {
        Variant game = rules.variant();
        int size = parts.boardSize();
        List<Integer> allowed = command.boardSizes(game);
        if (allowed.contains(size)) {
            return;
        }
        int position = size == 0
                ? input.end()
                : endOf(parts.streets().get(parts.streets().size() - 1));
        if (!game.hasBoard()) {
            String key = game.isStud() ? "board.common" : game.mayHaveCommonCard() ? "board.vela" : "board.none";
            faults.add(cardCount(position, key, PokerWords.game(game)));
            return;
        }
        Refusal refusal = cardCount(position, size == 0 ? "board.missing" : "board.count", either(allowed), size);
        faults.add(
                CardCommand.ODDS.boardSizes(game).contains(size)
                        ? refusal.withAdvice(WORDS.say("board.odds"))
                        : refusal);
    }

    /** Each board is given once, and the further ones only at a showdown, numbered from the second on. */
    private void checkLabels() {
        Set<Role> given = EnumSet.noneOf(Role.class);
        for (Pile pile : parts.piles()) {
            Word label = pile.owner().orElse(pile.word());
            if ((pile.role().isFirstBoard() || pile.role().isRerun()) && !given.add(pile.role())) {
                Text reason =
                        pile.role().isRerun() ? WORDS.say("rerun.twice", label.quoted()) : WORDS.say("board.twice");
                faults.add(relabelled(label, reason, pile.role().isRerun() ? "board3" : "board2"));
            } else if (pile.role().isRerun()) {
                checkRerun(pile, label);
            }
        }
    }

    private void checkRerun(Pile rerun, Word label) {
        if (command == CardCommand.ODDS) {
            faults.add(Refusal.of(CommonError.BAD_OPTION, label.position(), WORDS.say("rerun.odds"))
                    .withRepair(() -> Fix.of("/showdown " + input.text())));
        } else if (!rules.variant().hasBoard()) {
            faults.add(cardCount(label.position(), "rerun.none", PokerWords.game(rules.variant())));
        } else if (parts.reruns().stream().noneMatch(other -> other.role() == Role.BOARD2)) {
            faults.add(relabelled(label, WORDS.say("rerun.no-second"), "board2"));
        } else if (rerun.size() == 0 || rerun.size() > Hand.SIZE) {
            faults.add(cardCount(endOf(rerun), "rerun.count", label.quoted(), rerun.size()));
        }
    }

    private Refusal relabelled(Word label, Text reason, String meant) {
        return Refusal.of(CommonError.BAD_OPTION, label.position(), reason)
                .withRepair(() -> Fix.choice(Text.code(meant), input.replacing(label, meant)));
    }

    /** A stud board of the wrong size is the fault itself, and does not change the hands. */
    private List<Integer> handSizes() {
        Variant game = rules.variant();
        return game.isStud() && parts.boardSize() > 1
                ? List.of(game.maxCards() - 1, game.maxCards())
                : game.handSizes(parts.boardSize());
    }

    /** A wrong size shows on a pile's last character; but a word that was not read is the likelier cause. */
    private int endOf(Pile pile) {
        return parts.mayLack(pile) ? input.end() : pile.cardsWord().end() - 1;
    }

    private static Text either(List<Integer> sizes) {
        return Text.or(sizes.stream().map(Text::number).toList());
    }

    private static Refusal cardCount(int position, String key, Object... arguments) {
        return Refusal.of(CardError.CARD_COUNT, position, WORDS.say(key, arguments));
    }
}
