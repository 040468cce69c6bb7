// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (mask: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1431f421b187f3868f6fc05a(
    int n6,
    int n8,
    __global const uchar* restrict a1,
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
            int v11 = (int)(a1[i10]) != 0;
            int v12 = v11 ? 1 : 0;
            long acc13 = acc3;
            acc13 = acc13 + acc7;
            a0[i10] = acc13;
            acc7 = acc7 + (long)v12;
        }
        acc3 = acc3 + acc7;
    }
}

// Check 1, forward (mask: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_0b1618a0db47257080649667(
    int n1,
    __global const long* restrict a1,
    long n5,
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    long v6 = min(v4, n5);
    int v7 = (int)(a0[i3]) != 0;
    int v8 = !v7;
    int v9 = v6 >= 0L;
    int v10 = v8 | v9;
    if (!v10) { faults[0] = n11; faults[1] = v6; }
}

// Check 1, forward (mask: bool, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_ede83676ac45e5a9ecb73314(
    int n1,
    int n6,
    __global const long* restrict a1,
    long n8,
    __global const uchar* restrict a2,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long acc4 = 0L;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a1[i5];
        long v9 = min(v7, n8);
        int v10 = v9 == (long)i3;
        int v11 = (int)(a2[i5]) != 0;
        int v12 = v11 ? i5 : 0;
        int v13 = v10 ? v12 : 0;
        acc4 = acc4 + (long)v13;
    }
    a0[i3] = acc4;
}
