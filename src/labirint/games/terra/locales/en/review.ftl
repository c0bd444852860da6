review-terra-verdict = Your turns: { $turns }. Lost at walls that were already proved: { $wasted }.
