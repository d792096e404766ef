mod causes;
mod checking;
mod gallery;
mod learners;
mod misleading;
mod python;
mod stepping;

use super::Finding;

const LEAVING_TABLE: &str = "\
def solution(m, n, city):
    dp = [[[0, 0] for _ in range(n)] for _ in range(m)]
    for i in range(m):
        for j in range(n):
            above = dp[i - 1][j][0] if i else int(j == 0)
            left = dp[i][j - 1][1] if j else 0
            if city[i][j] == 0:
                dp[i][j] = [(above + left) % 20170805] * 2
            elif city[i][j] == 2:
                # No turning.
                dp[i][j][0], dp[i][j][1] = above, left
    return dp[-1][-1][0]
";

fn kind_of(finding: &Finding) -> String {
    serde_json::to_value(finding).unwrap()["kind"].as_str().unwrap().into()
}

/// The line on which a text first starts.
fn line_of(source: &str, text: &str) -> u32 {
    source[..source.find(text).unwrap_or_else(|| panic!("no {text:?}"))].matches('\n').count() as u32 + 1
}
