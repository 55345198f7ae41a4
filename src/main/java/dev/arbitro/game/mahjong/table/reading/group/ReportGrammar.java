package dev.arbitro.game.mahjong.table.reading.group;

import static java.util.Map.entry;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.group.Party.Role;
import dev.arbitro.game.mahjong.table.reading.group.Report.Subject;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds a line's verb, and then gives each name and number its role in that verb. */
public final class ReportGrammar {

    /** These are everyday words too, so they are verbs only where they open the line. */
    private static final Map<Meaning, Verb> LEADING = Map.ofEntries(
            entry(OpeningWord.START, Verb.START),
            entry(OpeningWord.SAME, Verb.START),
            entry(OpeningWord.RESULT, Verb.RESULT),
            entry(OpeningWord.ADJUST, Verb.ADJUST),
            entry(OpeningWord.REPLACE, Verb.REPLACE),
            entry(EntryWord.UNDO, Verb.UNDO),
            entry(EntryWord.SHOW, Verb.SHOW),
            entry(EntryWord.HISTORY, Verb.HISTORY),
            entry(EntryWord.END, Verb.END),
            entry(EntryWord.CANCEL, Verb.CANCEL));

    /** What a question that names nobody is about: the first of these that it has. */
    private static final List<Map.Entry<Meaning, Subject>> TOPICS = List.of(
            entry(RiichiWord.STICKS, Subject.COUNTERS),
            entry(RiichiWord.HONBA, Subject.COUNTERS),
            entry(Cue.HAND, Subject.HAND),
            entry(HandWord.ROUND, Subject.HAND),
            entry(Cue.WIND, Subject.HAND),
            entry(Cue.LEADS, Subject.LEADER),
            entry(Cue.TRAILS, Subject.LAST),
            entry(EntryWord.SHOW, Subject.SCORES));

    private static final Meaning[] ABORTS = {Cue.ABORT, Cue.FOUR_RIICHI};
    private static final Meaning[] DENIABLE = {
        Cue.RON,
        Cue.TSUMO,
        Cue.WINS,
        Cue.DEALS_INTO,
        Cue.PAYS,
        Cue.DRAW,
        Cue.ABORT,
        Cue.CHOMBO,
        Cue.PENALTY,
        EntryWord.UNDO,
        EntryWord.END,
        EntryWord.CANCEL
    };

    private final Terms terms;
    private final Optional<Integer> game;
    private final Sentence sentence;
    private final int players;
    private final Optional<Scoresheet> sheet;
    private final Language language;

    public ReportGrammar(
            Terms terms,
            List<Participant> seated,
            Map<Meaning, Integer> pronouns,
            Optional<Scoresheet> sheet,
            Language language) {
        this.sheet = sheet;
        this.terms = terms;
        this.game = References.takeGame(terms);
        this.sentence = new Sentence(terms, seated, pronouns);
        this.players = seated.size();
        this.language = language;
    }

    public Report group() {
        return new Report(game, sentence.players(), gist());
    }

    private Report.Gist gist() {
        Optional<Verb> found = verb();
        if (Mood.asks(terms.input()) && !found.equals(Optional.of(Verb.HISTORY))) {
            terms.takeAll(term -> true);
            return sentence.has(EntryWord.HISTORY)
                    ? new Report.Plain(Verb.HISTORY, 1)
                    : new Report.Remark(Mood.QUESTION, subjectOfQuestion(found));
        }
        if (isDenial(found)) {
            sentence.takeAll(DENIABLE);
            sentence.takeAll(Common.NOT, RiichiWord.RIICHI, Cue.TENPAI, Cue.FROM);
            return settled(new Report.Remark(Mood.DENIAL, Subject.OTHER), true);
        }
        if (found.isEmpty()) {
            return new Report.Verbless();
        }
        Verb verb = found.get();
        return switch (verb) {
            case RON, TSUMO -> new WinRoles(terms, sentence, () -> Worth.of(sheet, terms, language)).group();
            case DRAW -> settled(draw(), false);
            case RIICHI, ABORT, CHOMBO, PENALTY -> settled(call(verb), false);
            default -> plain(verb);
        };
    }

    /** A win or a draw may mention a riichi, and a chombo a win, so the order matters. */
    private Optional<Verb> verb() {
        int first = firstWord();
        if (terms.input().isEmpty() || (game.isPresent() && first == sentence.size())) {
            return Optional.of(Verb.SHOW);
        }
        for (Map.Entry<Meaning, Verb> leading : LEADING.entrySet()) {
            if (sentence.is(first, leading.getKey())) {
                return Optional.of(leading.getValue());
            }
        }
        Verb verb = null;
        if (sentence.has(Cue.CHOMBO)) {
            verb = Verb.CHOMBO;
        } else if (sentence.has(Cue.PENALTY)) {
            verb = Verb.PENALTY;
        } else if (sentence.has(OpeningWord.TAKES_OVER)) {
            verb = Verb.REPLACE;
        } else if (WinRoles.isIn(sentence)) {
            verb = Verb.RON;
        } else if (sentence.has(ABORTS)) {
            verb = Verb.ABORT;
        } else if (sentence.has(Cue.DRAW, Cue.TENPAI, Cue.NOTEN, Cue.NAGASHI)) {
            verb = Verb.DRAW;
        } else if (windsNamed() >= Players.THREE.count()) {
            verb = Verb.START;
        } else if (isValueOfPlayer()) {
            verb = Verb.RON;
        } else if (sentence.has(RiichiWord.RIICHI, RiichiWord.DOUBLE_RIICHI)) {
            verb = Verb.RIICHI;
        }
        return Optional.ofNullable(verb);
    }

    private long windsNamed() {
        return sentence.where(at -> sentence.is(at, Tiles.class) && Tiles.has(sentence.at(at), Tiles.Form.NAME))
                .boxed()
                .flatMap(at -> sentence.at(at).as(Tiles.class).flatMap(Tiles::wind).stream())
                .distinct()
                .count();
    }

    /** As in {@code Sara mangan}. Three names with figures are a result, and a gain beside a loss may be an adjustment. */
    private boolean isValueOfPlayer() {
        List<Named> named = sentence.players();
        return named.size() < Players.THREE.count()
                && !(sentence.has(Common.PLUS) && sentence.has(Common.MINUS))
                && named.stream().anyMatch(player -> player.seat() != Named.STRANGER)
                && sentence.where(sentence::isValue).findAny().isPresent();
    }

    /** Past the {@code partita} of {@code partita finita}. */
    private int firstWord() {
        return sentence.where(at -> !sentence.isIdle(at) && !sentence.is(at, EntryWord.GAME))
                .findFirst()
                .orElse(sentence.size());
    }

    private Subject subjectOfQuestion(Optional<Verb> verb) {
        boolean isNamed = !sentence.players().isEmpty();
        if (sentence.where(sentence::isValue).findAny().isPresent()) {
            return Subject.OTHER;
        }
        if (verb.equals(Optional.of(Verb.RIICHI))) {
            return sentence.has(RiichiWord.STICKS) ? Subject.COUNTERS : Subject.RIICHI;
        }
        if (sentence.has(Cue.DEALS, HandWord.DEALER) && !sentence.has(Cue.RON, Cue.TSUMO)) {
            return Subject.DEALER;
        }
        if (verb.filter(found -> !found.onlyReads()).isPresent()) {
            Subject ofWin = sentence.has(Cue.HAND) ? Subject.LATEST_HAND : Subject.WINNER;
            return verb.get().isWin() && !isNamed ? ofWin : Subject.OTHER;
        }
        if (sentence.has(Cue.EARLIER) || (sentence.has(Cue.HAND) && Correction.isPast(terms.input()))) {
            return Subject.LATEST_HAND;
        }
        if (isNamed) {
            return sentence.has(Cue.WIND, HandWord.SEAT) ? Subject.WIND : Subject.PLAYER;
        }
        return TOPICS.stream()
                .filter(topic -> sentence.has(topic.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Subject.OTHER);
    }

    /** A win without riichi, and a draw without tenpai, still happened. */
    private boolean isDenial(Optional<Verb> verb) {
        boolean deniesRiichi = verb.equals(Optional.of(Verb.RIICHI));
        boolean deniesTenpai = !sentence.has(Cue.DRAW)
                && sentence.where(at -> sentence.isAny(at, Cue.TENPAI, Cue.NOTEN))
                                .count()
                        == 1;
        return sentence.where(at -> sentence.is(at - 1, Common.NOT))
                .anyMatch(at -> sentence.isAny(at, DENIABLE)
                        || (deniesRiichi && sentence.is(at, RiichiWord.RIICHI))
                        || (deniesTenpai && sentence.is(at, Cue.TENPAI)));
    }

    private Report.Plain plain(Verb verb) {
        sentence.where(at -> at <= firstWord()).forEach(sentence::take);
        sentence.takeAll(EntryWord.GAME);
        if (verb == Verb.UNDO) {
            sentence.takeAll(Cue.HAND);
        } else if (verb == Verb.END) {
            // "That's the game, final scores please".
            sentence.takeAll(OpeningWord.RESULT, EntryWord.SHOW);
        }
        LEADING.forEach((word, meant) -> {
            if (meant == verb) {
                sentence.takeAll(word);
            }
        });
        // The end of a hand is not the end of the game, and "cancel my mistake" must not be repaired into "cancel".
        sentence.where(at -> verb == Verb.CANCEL
                        ? !sentence.isTaken(at)
                                && !sentence.isPlayer(at)
                                && (!sentence.isIdle(at) || sentence.is(at, Cue.HAND))
                        : verb == Verb.END && sentence.is(at, Cue.HAND))
                .forEach(at -> terms.fault(Options.unknown(sentence.at(at).word())));
        int page = verb == Verb.HISTORY ? References.takePage(terms) : 1;
        return settled(new Report.Plain(verb, page), true);
    }

    /** A name with no word of its own is tenpai. So is one in riichi, unless that is an option such as {@code riichi:Anna}. */
    private Report.Draw draw() {
        Parties parties = new Parties(sentence, Set.of(Role.RIICHI, Role.TENPAI, Role.NOTEN, Role.NAGASHI), false);
        List<Party> all = parties.take();
        List<Named> tenpai = new ArrayList<>();
        List<Named> noten = new ArrayList<>();
        Set<Boolean> rest = new HashSet<>();
        for (Party party : all) {
            Integer riichi = party.roles().get(Role.RIICHI);
            if (party.is(Role.NOTEN)) {
                noten.addAll(party.having());
                tenpai.addAll(party.lacking());
                party.rest().ifPresent(isNoten -> rest.add(!isNoten));
            }
            boolean isSaid = party.is(Role.TENPAI) || party.roles().isEmpty();
            if (isSaid
                    || (riichi != null
                            && !party.is(Role.NOTEN)
                            && !sentence.at(riichi).isKey())) {
                tenpai.addAll(party.having());
                noten.addAll(party.lacking());
                party.rest().filter(isTenpai -> isTenpai || isSaid).ifPresent(rest::add);
            }
        }
        sentence.takeAll(Cue.DRAW);
        if (all.isEmpty()) {
            sentence.takeAll(Cue.NOTEN);
        }
        return new Report.Draw(
                !sentence.has(Cue.TENPAI, Cue.NOTEN),
                tenpai,
                noten,
                rest,
                parties.seatsWith(party -> party.is(Role.NAGASHI), players),
                parties.seatsWith(party -> party.is(Role.RIICHI), players));
    }

    private Report.Call call(Verb verb) {
        Parties parties = new Parties(sentence, Set.of(Role.RIICHI), false);
        List<Party> all = parties.take();
        Set<Integer> riichi = parties.seatsWith(party -> verb == Verb.RIICHI || party.is(Role.RIICHI), players);
        Optional<Word> figure = Optional.empty();
        switch (verb) {
            case RIICHI -> sentence.takeAll(RiichiWord.RIICHI, RiichiWord.DOUBLE_RIICHI, RiichiWord.STICKS, Cue.FROM);
            case CHOMBO -> figure = chombo();
            case PENALTY -> figure = penalty();
            default -> {
                IntStream.range(0, sentence.has(Cue.FOUR_RIICHI) ? players : 0).forEach(riichi::add);
                sentence.takeAll(ABORTS);
                sentence.takeAll(Cue.DRAW);
            }
        }
        List<Named> subjects = new ArrayList<>();
        for (Party party : all) {
            if (party.scope() != Party.Scope.NAMED && !party.is(Role.RIICHI) && verb != Verb.RIICHI) {
                sentence.putBack(party.start());
            } else if (party.roles().isEmpty()) {
                subjects.addAll(party.members());
            }
        }
        return new Report.Call(verb, subjects, riichi, figure);
    }

    /** A riichi chombo's cost is among the game's rules. */
    private Optional<Word> chombo() {
        // What went wrong changes nothing.
        sentence.takeAll(Cue.CHOMBO, Cue.RON, Cue.TSUMO, Cue.DRAW, Cue.NOTEN);
        if (sheet.filter(ChineseSheet.class::isInstance).isEmpty()) {
            return Optional.empty();
        }
        sentence.takeAll(Common.EACH);
        return figure();
    }

    private Optional<Word> penalty() {
        sentence.takeAll(Cue.PENALTY);
        return figure();
    }

    private Optional<Word> figure() {
        OptionalInt figure = sentence.where(at -> sentence.is(at, Amount.class) && !sentence.isIdle(at))
                .findFirst();
        figure.ifPresent(sentence::take);
        figure.stream().filter(at -> sentence.is(at - 1, Common.MINUS)).forEach(at -> sentence.take(at - 1));
        return figure.stream().mapToObj(at -> sentence.at(at).word()).findAny();
    }

    private <G extends Report.Gist> G settled(G gist, boolean takesNames) {
        sentence.where(at -> takesNames && sentence.isPlayer(at)).forEach(sentence::take);
        sentence.settle();
        return gist;
    }
}
