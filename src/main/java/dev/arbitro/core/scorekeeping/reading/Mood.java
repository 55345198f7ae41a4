package dev.arbitro.core.scorekeeping.reading;

import static dev.arbitro.core.scorekeeping.reading.EntryWord.WORDS;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;

/** What a line does. Only a statement records anything. */
public enum Mood {
    STATEMENT,
    QUESTION,
    /** "Anna doesn't rebuy". Only a grammar can tell it from "Anna, not Bruno". */
    DENIAL;

    private static final Scanner SCANNER = new Scanner();

    /** Whether it has a question mark, or opens as only a question does. */
    public static boolean asks(Input input) {
        return input.isQuestion()
                || SCANNER.scan(input).stream()
                        .filter(term -> !term.isIdle())
                        .limit(1)
                        .anyMatch(first -> first.is(Common.ASKS)
                                || WORDS.wordsInAnyLanguage("question.openers")
                                        .contains(first.word().lower()));
    }

    /** The board, under the answer. The board's own title moves down. */
    public static Reply answering(Text answer, Reply board) {
        return board.toBuilder().title(answer).paragraph(board.title()).build();
    }

    /** The answer to a denial, or to a question that reads like an entry. */
    public Text nothingRecorded() {
        return WORDS.say(this == QUESTION ? "nothing.question" : "nothing.denial");
    }
}
