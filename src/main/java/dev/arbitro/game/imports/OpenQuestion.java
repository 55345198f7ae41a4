package dev.arbitro.game.imports;

import static dev.arbitro.game.imports.ImportWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.imports.sheet.DayOrder;
import dev.arbitro.game.imports.sheet.Spreadsheet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Something that a file does not say, with the words that would. */
record OpenQuestion(Text question, List<Answer> answers) {

    record Answer(Text label, String word) {
        Action button() {
            return new Action(label, Buttons.ADD + word);
        }
    }

    static Optional<OpenQuestion> about(
            Spreadsheet sheet, List<Importer> kinds, List<DayOrder> orders, ImportQuery query) {
        if (kinds.size() > 1) {
            return Optional.of(new OpenQuestion(
                    WORDS.say("ask.kind"),
                    kinds.stream().map(OpenQuestion::answerFor).toList()));
        }
        if (sheet.isOneNight() && query.unit.get().isEmpty()) {
            return Optional.of(new OpenQuestion(
                    WORDS.say("ask.unit"),
                    Stream.of("cents", "whole")
                            .map(word -> new Answer(WORDS.say("button." + word), word))
                            .toList()));
        }
        if (orders.size() > 1) {
            return Optional.of(new OpenQuestion(
                    WORDS.say("ask.order", PlayerText.typed(sheet.doubtfulDate())),
                    orders.stream()
                            .map(order -> new Answer(
                                    sheet.doubtfulDateIn(order)
                                            .map(Dates::inWords)
                                            .orElse(Text.of(Ids.of(order))),
                                    Ids.of(order)))
                            .toList()));
        }
        return Optional.empty();
    }

    static Answer answerFor(Importer importer) {
        return new Answer(Text.of(importer.word()).capitalized(), importer.word());
    }

    /** In a chat it is a step of the preview, since its answer may lead to another question, which a fix may not. */
    Outcome asked(ImportQuery query) {
        if (query.hasButtons) {
            return new Notice(Reply.titled(question)
                    .commandLine("/import " + query.preview())
                    .actions(answers.stream().map(Answer::button).toList())
                    .build());
        }
        return Refusal.of(CommonError.AMBIGUOUS, 0, question)
                .withAdvice(WORDS.say(
                        "ask.add",
                        Text.or(answers.stream()
                                .map(answer -> Text.code(answer.word()))
                                .toList())))
                .withExample("/import " + answers.get(0).word())
                .withRepairs(() -> answers.stream()
                        .map(answer -> Fix.choice(answer.label(), query.preview() + " " + answer.word()))
                        .toList());
    }
}
