package dev.arbitro.store;

import dev.arbitro.testing.Postgres;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

@EnabledIfEnvironmentVariable(named = Postgres.VARIABLE, matches = ".+")
class PostgresPostsTest extends PostsContract {
    private final String url = Postgres.freshUrl();

    @Override
    Database connect() {
        return Database.postgres(url);
    }
}
