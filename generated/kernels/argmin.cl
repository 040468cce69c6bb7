// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_4fea912040ff9c0a74912499(
    int n6,
    __global const float* restrict a1,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = ((float)INFINITY);
    int acc4 = 0;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        float v7 = a1[i5];
        int v8 = (!(acc3 <= v7)) & (acc3 == acc3);
        acc3 = v8 ? v7 : acc3;
        acc4 = v8 ? i5 : acc4;
    }
    long v9 = (long)acc4;
    a0[0] = v9;
}
