package dev.arbitro.game.imports;

import static dev.arbitro.game.imports.ImportWords.WORDS;
import static dev.arbitro.game.imports.ImportWords.some;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Newcomers;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.imports.sheet.Draft;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What was understood of a file, or what is recorded of it.
 *
 * @param otherKinds what else the file may be, if that was asked
 */
record ImportRuling(
        Plan plan, Map<Text, List<String>> roles, ImportQuery query, WhoIsWho chat, List<Importer> otherKinds)
        implements Ruling {

    private boolean isBlocked() {
        return plan.faulty() > 0 && !query.skips;
    }

    private boolean records() {
        return query.isConfirmed && !isBlocked() && !plan.games.isEmpty();
    }

    /** With no button to skip them, faults are a refusal. So is a second tap, which must not replace the first one's reply. */
    Outcome orRefusal() {
        if (isBlocked() && !query.hasButtons) {
            List<Text> faults = faults();
            Refusal refusal = Refusal.of(plan.faults.get(0).refusal().code(), 0, faults.get(0));
            for (Text more : faults.subList(1, faults.size())) {
                refusal = refusal.withAdvice(more);
            }
            return refusal.withAdvice(WORDS.say("faults.advice"))
                    .withExample(("/import " + query.preview()).strip() + " skip")
                    .withFields(json -> json.field("line", plan.faults.get(0).line()));
        }
        return query.isConfirmed && query.hasButtons && !isBlocked() && plan.games.isEmpty()
                ? Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say("title.nothing"))
                        .withExample("/standings")
                : this;
    }

    @Override
    public Optional<Effect> effect() {
        return records() ? Optional.of(plan.effect()) : Optional.empty();
    }

    @Override
    public void writeFields(Json json) {
        json.field("imported", plan.games.size())
                .field("skipped", plan.known + plan.faulty())
                .field("recorded", records());
    }

    @Override
    public Reply reply() {
        int games = plan.games.size();
        if (records()) {
            return Reply.titled(WORDS.say("title.done", games))
                    .paragraph(skipped())
                    .note(WORDS.say("done.undo"))
                    .commandLine("/import " + query.preview())
                    .actions(List.of(
                            new Action(WORDS.say("button.standings"), Buttons.STANDINGS),
                            new Action(WORDS.say("button.undo"), Buttons.UNDO + plan.firstGame())))
                    .build();
        }
        Reply.Builder reply = Reply.titled(
                        isBlocked()
                                ? WORDS.say("title.faults", plan.faulty(), games)
                                : games == 0 ? WORDS.say("title.nothing") : WORDS.say("title.ready", games))
                .paragraph(skipped())
                .paragraph(games == 0 ? List.of() : summary())
                .section(
                        WORDS.say("columns"),
                        roles.entrySet().stream()
                                .map(role -> WORDS.say(
                                        "pair",
                                        role.getKey(),
                                        some(role.getValue().stream()
                                                .map(PlayerText::name)
                                                .toList())))
                                .toList());
        if (plan.games.stream().anyMatch(game -> game.day().isEmpty())) {
            reply.note(WORDS.say("note.undated"));
        }
        if (games > 0 && plan.othersOnItsDays > 0) {
            reply.note(WORDS.say("note.others", plan.othersOnItsDays));
        }
        if (isBlocked()) {
            reply.note(WORDS.say("faults.advice"));
        }
        return query.hasButtons
                ? reply.commandLine("/import " + query.preview())
                        .actions(buttons())
                        .build()
                : reply.build();
    }

    @Override
    public Reply fullReply() {
        return records() || plan.games.isEmpty()
                ? reply()
                : reply().toBuilder().note(WORDS.say("note.yes")).build();
    }

    private List<Action> buttons() {
        List<Action> buttons = new ArrayList<>();
        if (!plan.games.isEmpty()) {
            buttons.add(
                    isBlocked()
                            ? new Action(
                                    WORDS.say("button.skip", plan.games.size(), plan.faulty()),
                                    Buttons.ADD + "skip,confirm")
                            : new Action(WORDS.say("button.import", plan.games.size()), Buttons.ADD + "confirm"));
        }
        if (isBlocked()) {
            otherKinds.forEach(kind -> buttons.add(OpenQuestion.answerFor(kind).button()));
        }
        return buttons;
    }

    private List<Text> skipped() {
        return plan.known == 0
                ? faults()
                : Stream.concat(faults().stream(), Stream.of(WORDS.say("known", plan.known)))
                        .toList();
    }

    private List<Text> faults() {
        List<Text> lines = new ArrayList<>();
        plan.faults.forEach(fault -> lines.add(WORDS.say(
                "fault", Integer.toString(fault.line()), fault.refusal().reason())));
        if (plan.faulty() > plan.faults.size()) {
            lines.add(WORDS.say("faults.more", plan.faulty() - plan.faults.size()));
        }
        return lines;
    }

    /** One game in full shows the unit and the rules that all are read by. */
    private List<Text> summary() {
        List<Text> lines = new ArrayList<>();
        plan.leagues.forEach((league, games) -> lines.add(WORDS.say("pair", league.title(), games)));
        Draft latest = plan.games.get(plan.games.size() - 1);
        LocalDate first = plan.games.get(0).day().orElse(plan.today);
        LocalDate last = latest.day().orElse(plan.today);
        lines.add(
                first.equals(last)
                        ? Dates.inWords(last)
                        : WORDS.say("days", Dates.inWords(first), Dates.inWords(last)));
        List<FinalScore> scores = plan.scored(latest, 0).scores();
        League.AmountWording amounts = Plan.leagueOf(latest, scores).amounts();
        lines.add(WORDS.say(
                "latest",
                some(scores.stream()
                        .map(score -> Text.concat(
                                score.player().shown(), Text.of(" "), amounts.signed(score.amount(), score.currency())))
                        .toList())));
        List<Text> newcomers = plan.games.stream()
                .flatMap(game -> game.game(plan.today).players().stream())
                .distinct()
                .filter(player -> chat.withId(player.id()).isEmpty())
                .<Text>map(player -> language ->
                        Newcomers.doubted(player, chat.all().stream()).spans(language))
                .toList();
        if (!newcomers.isEmpty()) {
            lines.add(WORDS.say("newcomers", some(newcomers)));
        }
        return lines;
    }
}
