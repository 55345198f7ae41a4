package dev.arbitro.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's examples are what the program prints. */
class ManualTest {

    /** A call that reads no input or a line in a chat, and what follows up to the next call, an ellipsis or the end. */
    private static final Pattern EXAMPLE =
            Pattern.compile("(?m)^(?:\\$ \\./arbitro |> /)((?!poker --lang).*)\\n((?:(?!\\$ |```|…).*\\n)+)(…)?");

    private static final Pattern LINK = Pattern.compile("(?:]\\(|src=\")([\\w./-]+)[#)\"]");

    static List<MatchResult> examples() throws IOException {
        List<MatchResult> examples = new ArrayList<>();
        for (Path page : pages()) {
            EXAMPLE.matcher(Files.readString(page)).results().forEach(examples::add);
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleIsRealOutput(MatchResult example, @TempDir Path home) {
        String printed =
                ProgramRun.of(home, Map.of(), example.group(1).split(" ", -1)).out();

        if (example.group(3) == null) {
            assertThat(printed).isEqualTo(example.group(2));
        } else {
            assertThat(printed).startsWith(example.group(2));
        }
    }

    @Test
    void everyPictureAndPageThatIsLinkedExists() throws IOException {
        for (Path page : pages()) {
            assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                    .allSatisfy(linked -> assertThat(linked).exists());
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs.filter(Files::isRegularFile))
                    .toList();
        }
    }
}
