// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (targets: int64, rank 1, lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6d1b7f3ef3784d634455865c(
    int n5,
    __global const long* restrict a0,
    long n8,
    __global long* restrict faults,
    long n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 0;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        long v6 = a0[i4];
        int v7 = v6 < 0L;
        int v9 = v6 >= n8;
        int v10 = v7 | v9;
        acc3 = acc3 | v10;
    }
    int v11 = !acc3;
    if (!v11) { faults[0] = n12; faults[1] = 0L; }
}

// Check 1, forward (targets: int64, rank 1, lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_140ce6a8c8e4fba84fbfc440(
    int n5,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n7,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    long acc3 = 0L;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        long v6 = a0[i4];
        acc3 = acc3 + v6;
    }
    int v8 = acc3 == n7;
    if (!v8) { faults[0] = n9; faults[1] = 0L; }
}

// Check 1, forward (targets: int64, rank 1, lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b23a62144b9d3bd9cff638b5(
    int n6,
    int n8,
    __global const long* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    long acc3 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 64) {
        long acc7 = 0L;
        for (int step = i5; step < min(i5 + 64, n8); step += 1) {
            const int i10 = step;
            long v11 = a1[i10];
            long acc12 = acc3;
            acc12 = acc12 + acc7;
            a0[i10] = acc12;
            acc7 = acc7 + v11;
        }
        acc3 = acc3 + acc7;
    }
}

// Check 1, forward (targets: int64, rank 1, lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c638a67785e271d34c99dfb5(
    int n1,
    int n4,
    int n6,
    int n8,
    int n11,
    __global const long* restrict a1,
    __global const long* restrict a3,
    __global const long* restrict a2,
    long n19,
    __global long* restrict a0,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v10 = v9 == 1;
    int v12 = (int)((uint)v7 / (uint)n11);
    long v13 = a1[v5];
    int v14 = (long)v12 < v13;
    int v15 = v10 & v14;
    long v16 = a2[v5];
    long v17 = v16 + (long)v12;
    int v18 = v17 >= 0L;
    int v20 = v17 < n19;
    int v21 = v18 & v20;
    long v22 = v21 ? a3[v17] : (long)0;
    long v23 = v15 ? v22 : 0L;
    int v25 = v5 * n24 + v7;
    a0[v25] = v23;
}

// Check 2, forward (targets: int64, rank 1, lengths: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_4ac8ea0f7e3aa167eddce90a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n11,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n16,
    int n18,
    __global long* restrict a0,
    int n22
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v10 = v9 == 1;
    int v12 = (int)((uint)v7 / (uint)n11);
    long v13 = a1[v5];
    int v14 = (long)v12 < v13;
    int v15 = v10 & v14;
    int v17 = v5 * n16 + v12;
    int v19 = v17 < n18;
    long v20 = v19 ? a2[v17] : (long)0;
    long v21 = v15 ? v20 : 0L;
    int v23 = v5 * n22 + v7;
    a0[v23] = v21;
}
