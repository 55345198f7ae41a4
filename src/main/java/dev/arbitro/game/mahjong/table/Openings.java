package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.check.OpeningCheck;
import dev.arbitro.game.mahjong.table.tournament.SeatedTables;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Begins a game, once it is clear that a new one is meant. */
record Openings(Recorder<Table> recorder, Request request) {

    Ruling begin(EntryReader reader, Verb verb, Optional<Integer> named) {
        EntryReader plain = new EntryReader(References.withoutGame(reader.input()), request);
        Optional<Table> seated = verb == Verb.RESULT
                ? new SeatedTables(TABLES, request).closedBy(plain.sketchResult(), plain.input(), named)
                : Optional.empty();
        if (seated.isPresent()) {
            return recorder.add(seated.get(), plain.resultAt(seated.get()));
        }
        if (named.isPresent()) {
            Table table = recorder.finder().require(named.get());
            throw TABLES.refusal(CommonError.AMBIGUOUS, "opening.named", table.number())
                    .withRepair(() -> Fix.choice(
                            WORDS.say("opening.mend"),
                            "edit 1 " + reader.input().text()))
                    .withExample(TABLES.line("history " + table.reference()))
                    .toException();
        }
        reader.samePlayers().ifPresent(word -> offerRematch(reader.input(), word));
        OpeningCheck.Checked opening = reader.opening(verb, Optional.empty());
        if (verb == Verb.START) {
            requireNoneForgotten(opening.setup());
        }
        GameRuling<Table> ruling = recorder.begin(opening.text());
        if (verb == Verb.RESULT && !opening.isRepeat()) {
            requireFirst(ruling.game().finalScores(), reader.input());
        }
        return ruling;
    }

    /** Their seats may have changed, so the line is shown first. */
    private void offerRematch(Input input, Word same) {
        Optional<Table> last = recorder.finder().lastUsed().or(recorder.finder()::latestClosed);
        throw TABLES.refusal(ScoreError.BAD_PLAYER, "opening.same")
                .withRepairs(() -> last.stream()
                        .map(table -> table.setup().players().stream()
                                .map(Participant::name)
                                .collect(Collectors.joining(", ", "start ", " ")))
                        .map(start -> Fix.choice(WORDS.say("opening.same-seats"), input.replacing(same, start)))
                        .toList())
                .toException();
    }

    private void requireNoneForgotten(TableSetup setup) {
        for (Table open : recorder.finder().open()) {
            if (!Collections.disjoint(open.setup().players(), setup.players()) && recorder.isStale(open)) {
                throw TABLES.refusal(
                                CommonError.AMBIGUOUS,
                                "opening.stale",
                                open.number(),
                                Dates.inWords(open.setup().day()))
                        .withRepairs(() -> Stream.of("show", "end", "cancel")
                                .map(verb -> Fix.choice(WORDS.say("opening." + verb), verb + " " + open.reference()))
                                .toList())
                        .toException();
            }
        }
    }

    /** Two people often enter one game. They may not list its players in one order. */
    private void requireFirst(List<FinalScore> scores, Input input) {
        LeagueScores sameDay = request.requireCaller()
                .log()
                .scores(scores.get(0).league(), Period.of(scores.get(0).day()), Reach.SERVER);
        WhoIsWho players = request.players();
        sameDay.forEachGame(earlier -> {
            if (scores.stream()
                    .allMatch(score -> earlier.stream()
                            .anyMatch(other -> other.points() == score.points()
                                    && other.amount() == score.amount()
                                    && players.areOne(other.player(), score.player())))) {
                throw TABLES.refusal(
                                CommonError.AMBIGUOUS,
                                "opening.repeated",
                                earlier.get(0).game())
                        .withRepair(() -> Fix.choice(WORDS.say("opening.again"), input.text() + " again"))
                        .toException();
            }
        });
    }
}
