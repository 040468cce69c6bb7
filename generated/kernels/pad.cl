// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_0430da97ea6106c389b3db18(
    int n1,
    int n4,
    int n6,
    int n9,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n18
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 >= 1;
    int v10 = v7 < n9;
    int v11 = v8 & v10;
    int v14 = v5 * n12 + v7 + n13;
    float v15 = v11 ? a1[v14] : (float)0;
    float v16 = a2[0];
    float v17 = v11 ? v15 : v16;
    int v19 = v5 * n18 + v7;
    a0[v19] = v17;
}

// Check 1, backward (x: float32, rank 2, value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_b1cca55203a3b7ba8e75d7eb(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    __global float* restrict a0,
    int n13
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v5 * n8 + v7 + n9;
    int v11 = v7 >= 1;
    float v12 = v11 ? a1[v10] : (float)0;
    int v14 = v5 * n13 + v7;
    a0[v14] = v12;
}

// Check 1, backward (x: float32, rank 2, value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_60b119a00c8bcb78392415d3(
    int n5,
    int n8,
    int n9,
    __global const float* restrict a1,
    int n13,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        int v6 = i4 >= 1;
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v10 = i7 < n9;
            int v11 = v6 & v10;
            int v12 = !v11;
            int v14 = i4 * n13 + i7;
            float v15 = a1[v14];
            float v16 = v12 ? v15 : 0.0f;
            acc3 = acc3 + v16;
        }
    }
    a0[0] = acc3;
}
