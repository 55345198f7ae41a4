package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Typos;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sorts the terms of {@code /showdown} or {@code /odds} into options and {@link Segment}s. */
final class TableWords {
    final GameOptions game;
    final MoneyOptions money = new MoneyOptions();
    final List<Segment> segments = new ArrayList<>();

    private final Input input;
    private final FirstRefusal faults;
    private int cardCount;
    private int streetCount;
    private int fewestCardsOfAPlayer = Integer.MAX_VALUE;

    /** The segment that more cards would join. */
    private @Nullable Segment open;

    TableWords(TableCommand command, Input input, List<Term> typed, FirstRefusal faults) {
        this.input = input;
        this.faults = faults;
        game = new GameOptions(command.games());
        List<Term> terms = RerunLabels.in(ImpliedLabels.in(typed));
        for (int index = 0; index < terms.size(); index++) {
            Term next = index + 1 < terms.size() ? terms.get(index + 1) : null;
            Term term = terms.get(index);
            faults.attempt(() -> take(command, term, next));
        }
        dropSpeakerOfQuestion();
        checkNames();
        // A label with no cards is part of a sentence, as in "on the flop".
        segments.removeIf(
                segment -> segment.isEmpty() && !(segment.owner == Segment.Owner.BOARD && hasColon(segment.word)));
        segments.forEach(this::count);
    }

    private void count(Segment segment) {
        int size = segment.size();
        cardCount += size;
        if (segment.owner == Segment.Owner.BOARD) {
            streetCount++;
        } else if (segment.owner == Segment.Owner.PLAYER && !segment.folded) {
            fewestCardsOfAPlayer = Math.min(fewestCardsOfAPlayer, size);
        }
    }

    int cardCount() {
        return cardCount;
    }

    /** No larger hand fits every player who shows. */
    int fewestCardsOfAPlayer() {
        return fewestCardsOfAPlayer;
    }

    /** How many labels name the first board or a part of it. */
    int streetCount() {
        return streetCount;
    }

    boolean hasBoardLabel() {
        return streetCount > 0;
    }

    private void take(TableCommand command, Term term, @Nullable Term next) {
        if (term instanceof Term.Cards cards) {
            Segment segment = open == null || open.folded ? begin(Segment.Owner.NOBODY, term) : open;
            segment.pieces.add(cards);
            segment.word = segment.word.through(term.word());
        } else if (term instanceof Term.Name) {
            begin(Segment.Owner.PLAYER, term);
        } else if (term instanceof Term.Label label) {
            begin(Segment.Owner.of(label), term);
        } else if (term instanceof Term.Versus) {
            if (open != null) {
                open.facesOpponent = true;
            }
            begin(Segment.Owner.PLAYER, term);
        } else if (term instanceof Term.Fold fold) {
            takeFold(fold, next);
        } else if (term instanceof Term.Chips chips) {
            takeChips(chips.word());
        } else if (term instanceof Term.Option option && isStake(option)) {
            takeChips(option.value());
        } else {
            takeOption(command, term);
        }
    }

    /** So it is in {@code Anna AhKs chip 100}, where Anna has none yet. */
    private boolean isStake(Term.Option option) {
        return option.word().lower().matches("chip \\W?[\\d.,]+\\S?")
                && open != null
                && open.owner == Segment.Owner.PLAYER
                && open.chips.isEmpty();
    }

    private void takeOption(TableCommand command, Term term) {
        open = open != null && open.isEmpty() && open.name.isEmpty() ? open : null;
        if (term instanceof Term.Fault fault) {
            throw fault.refusal().toException();
        }
        if (term instanceof Term.Option option && MoneyOptions.isAboutMoney(option)) {
            if (command == TableCommand.SHOWDOWN) {
                money.take(option);
            }
            return;
        }
        if (term instanceof Term.Game named) {
            named.variant()
                    .filter(variant -> !command.games().contains(variant))
                    .ifPresent(variant -> faults.add(noOdds(named, variant)));
        }
        game.take(term);
    }

    private Refusal noOdds(Term.Game named, Variant variant) {
        Text games = Text.and(
                TableCommand.ODDS.games().stream().map(PokerWords::game).toList());
        return Refusal.of(
                        CommonError.BAD_OPTION,
                        named.value().position(),
                        WORDS.say("game.no-odds", PokerWords.game(variant)))
                .withAdvice(WORDS.say("game.odds-for", games))
                .withRepair(() -> Fix.of("/showdown " + input.text()));
    }

    /** {@code Carl folded 2h3h} is a fold and dead cards, {@code mucked 2h3h} only dead cards. */
    private void takeFold(Term.Fold fold, @Nullable Term next) {
        Segment player = open != null && open.name.isPresent() && open.isEmpty() ? open : null;
        boolean isValue = input.text().startsWith(":", fold.word().position() - 1);
        boolean labelsCards = fold.mayLabelCards() && next instanceof Term.Cards && !isValue;
        if (player == null && !labelsCards && open != null && showedBeforeFolding(open, fold)) {
            foldShownCards(open, fold);
            return;
        }
        if (player != null || !labelsCards) {
            Segment folded = player == null ? begin(Segment.Owner.PLAYER, fold) : player;
            folded.folded = true;
            folded.word = folded.word.through(fold.word());
        }
        if (labelsCards) {
            begin(Segment.Owner.DEAD, fold);
        }
    }

    /** So it is in {@code Carl 2h3h folded}. After a comma, chips or the form with colons, the fold is the next player's. */
    private boolean showedBeforeFolding(Segment player, Term.Fold fold) {
        boolean isSentence = player.name.filter(name -> !name.hasColon()).isPresent() && !hasColon(fold.word());
        boolean isFinished = player.folded
                || player.chips.isPresent()
                || input.text().startsWith(",", fold.word().position() - 2);
        return isSentence && !isFinished;
    }

    private void foldShownCards(Segment player, Term.Fold fold) {
        begin(Segment.Owner.DEAD, fold).pieces.addAll(player.pieces);
        player.pieces.clear();
        player.folded = true;
        open = player;
    }

    /** Chips close a hand. They may also stand between a name and its cards. */
    private void takeChips(Word amount) {
        Segment segment = open;
        if (segment == null || segment.chips.isPresent() || (segment.isEmpty() && segment.name.isEmpty())) {
            throw strayChips(amount).toException();
        }
        segment.chips = Optional.of(amount);
        segment.word = segment.word.through(amount);
        open = segment.isEmpty() ? segment : null;
    }

    /** An amount below one is likelier to be the smallest chip than a pot. */
    static Refusal strayChips(Word amount) {
        String option = amount.text().matches("\\D?0[.,].*") ? "chip:" : "pot:";
        return Refusal.of(CommonError.BAD_OPTION, amount.position(), WORDS.say("chips.stray", amount.quoted()))
                .withRepairs(() -> List.of(Fix.replacing(amount, option + amount.text()), Fix.dropping(amount)));
    }

    private Segment begin(Segment.Owner owner, Term first) {
        Segment segment = new Segment(
                owner,
                first.word(),
                first instanceof Term.Name name ? Optional.of(name) : Optional.empty(),
                first instanceof Term.Label label ? Optional.of(label) : Optional.empty());
        segments.add(segment);
        open = segment;
        return segment;
    }

    /** The last word of "how bad was I" is no player. */
    private void dropSpeakerOfQuestion() {
        Segment last = open;
        if (last != null
                && last.isEmpty()
                && last.chips.isEmpty()
                && last.name
                        .filter(name -> !name.hasColon()
                                && Pronouns.isSpeaker(name.word().text()))
                        .isPresent()) {
            segments.remove(last);
        }
    }

    /** In {@code Ciro spara AhKh} the verb is the unknown word, and the player is not. */
    private Word unknownWordAt(Segment segment) {
        Word name = segment.name.orElseThrow().word();
        int next = segments.indexOf(segment) + 1;
        if (next == segments.size()
                || !Character.isUpperCase(name.text().charAt(0))
                || segments.get(next).isEmpty()) {
            return name;
        }
        return segments.get(next)
                .name
                .filter(verb -> segment.isEmpty()
                        && !verb.hasColon()
                        && !Pronouns.isPronoun(verb.word().text()))
                .map(Term.Name::word)
                .filter(verb -> verb.position() == name.end() + 1
                        && Character.isLowerCase(verb.text().charAt(0)))
                .orElse(name);
    }

    /** A word with no cards after it is no player, and nor is {@code board} with a typo. */
    private static boolean hasFaultyName(Segment segment) {
        if (segment.name.isEmpty()) {
            return false;
        }
        String name = segment.name.get().word().lower();
        return segment.isEmpty() || (Spelling.isTypoOf(name, "board") && !name.equals("board"));
    }

    private void checkNames() {
        List<Segment> faulty = new ArrayList<>();
        for (Segment segment : segments) {
            if (hasFaultyName(segment)) {
                faulty.add(segment);
            }
        }
        if (faulty.isEmpty()) {
            return;
        }
        Segment first = faulty.get(0);
        List<Word> unknown = faulty.stream().map(this::unknownWordAt).toList();
        boolean isPlayer = first.isEmpty()
                && first.chips.isPresent()
                && TermScanner.nearest(unknown.get(0)).isEmpty();
        Refusal refusal = isPlayer
                ? Refusal.of(
                                CardError.CARD_COUNT,
                                first.word.position(),
                                WORDS.say("player.no-cards", unknown.get(0).quoted()))
                        .withRepair(() -> Fix.replacing(
                                first.word,
                                unknown.get(0).text() + ":fold:"
                                        + first.chips.orElseThrow().text()))
                : Options.unknown(unknown.get(0))
                        .withRepairs(() -> Typos.repairs(input, unknown, TermScanner::nearest));
        faults.add(refusal);
    }

    private boolean hasColon(Word word) {
        return input.text().startsWith(":", word.end());
    }
}
