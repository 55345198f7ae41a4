package dev.arbitro;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {

    static List<Path> englishBundles() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
            return files.filter(file -> file.toString().endsWith("_en.properties"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("englishBundles")
    void italianHasTheSameKeysAndLinesAndAllMarkupIsClosed(Path englishFile) throws IOException {
        Properties english = load(englishFile);
        Properties italian = load(Path.of(englishFile.toString().replace("_en.", "_it.")));

        // The English examples are in each command's Usage.
        assertThat(italian.stringPropertyNames())
                .filteredOn(key -> !key.endsWith(".own-examples") || english.containsKey(key))
                .containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
        for (String key : english.stringPropertyNames()) {

            assertThat(italian.getProperty(key).lines()).as(key).hasSize((int)
                    english.getProperty(key).lines().count());
            for (String entry : List.of(english.getProperty(key), italian.getProperty(key))) {
                assertThat(entry.chars().filter(c -> c == '`').count())
                        .as(entry)
                        .isEven();
                assertThat(entry.chars().filter(c -> c == '*').count())
                        .as(entry)
                        .isEven();
            }
        }
    }

    private static Properties load(Path file) throws IOException {
        Properties entries = new Properties();
        entries.load(new StringReader(Files.readString(file)));
        return entries;
    }
}
